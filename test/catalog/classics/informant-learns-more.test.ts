import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingsOf, forAll, membersOf, namesOf, outputsOf, runOf } from '../../support/runs';

const ID = 'informant-learns-more';
const verdictOf = (session) => findingsOf(session)['Ex from an informant'];

it('says ℕ until a number is out, and then the members', async () => {
  expect(namesOf(await runOf(ID, { text: '0+, 1+, 2-, 3+' }))).toEqual(['ℕ', 'ℕ', '{0, 1}', '{0, 1, 3}']);
});

it('agrees with the literal learner, in any order and with repeats and pauses', () =>
  forAll(
    fc.tuple(fc.uniqueArray(fc.nat(7)), fc.array(fc.option(fc.nat(7)), { minLength: 1, maxLength: 25 })),
    async ([target, order]) => {
      const text = order.map((x) => (x === null ? '#' : x + (target.includes(x) ? '+' : '-'))).join(' ');
      const session = await runOf(ID, { text });
      const expected = order.map((_, n) => {
        const told = order.slice(0, n + 1).filter((x) => x !== null);
        const hasNo = told.some((x) => !target.includes(x));
        return [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((x) => !hasNo || (told.includes(x) && target.includes(x)));
      });
      expect(outputsOf(session).map((e) => membersOf(session, e, 9))).toEqual(expected);
    },
  ));

it('does not take a number that is skipped for one that is out', async () => {
  expect(namesOf(await runOf(ID, { text: '0+, 5+, #, 900+' }))).toEqual(['ℕ', 'ℕ', 'ℕ', 'ℕ']);
});

it('waits for a “no” that is held back', async () => {
  const values = { target: 'N - {3}', text: 'ascending, delay 3 until 50' };
  const session = await runOf(ID, { ...values, stages: 60 });
  expect(namesOf(session).lastIndexOf('ℕ')).toBe(49);
});

it.each([
  ['a finite set', 'holds'],
  ['all numbers', 'holds'],
  ['a late no', 'holds'],
  ['the evens', 'unsettled'],
])('bears out the prediction for "%s"', async (preset, status) => {
  expect(verdictOf(await runOf(ID, { preset, stages: 2000 })).status).toBe(status);
});
