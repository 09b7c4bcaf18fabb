import fc from 'fast-check';
import { expect, it } from 'vitest';
import { upTo } from '../../../src/core/numbers';
import { errorsOf } from '../../support/approximation';
import { dataOf, findingsOf, forAll, membersOf, outputsOf, runOf } from '../../support/runs';

const ID = 'infinite-sets-weak-approx';

it('guesses the data and all above them', () =>
  forAll(fc.array(fc.integer({ min: -1, max: 14 }), { minLength: 1, maxLength: 25 }), async (data) => {
    const session = await runOf(ID, { text: data.map((x) => (x < 0 ? '#' : x)).join() });
    const literally = (seen) => upTo(18).filter((x) => seen.includes(x) || x > Math.max(...seen));
    expect(outputsOf(session).map((e) => membersOf(session, e, 18))).toEqual(
      data.map((_, n) => literally(data.slice(0, n + 1))),
    );
  }));

it.each([
  ['the primes', 'holds'],
  ['shuffled evens', 'holds'],
  ['a finite set', 'unsettled'],
])('bears out the prediction for "%s"', async (preset, status) => {
  const session = await runOf(ID, { preset, stages: 400 });
  const data = dataOf(session);
  const errors = errorsOf(session, outputsOf(session).at(-1), (x) => data.includes(x), 12);
  expect(errors).toEqual(status === 'holds' ? [] : [10, 11]);
  expect(findingsOf(session)).toMatchObject({
    consistent: { status: 'holds' },
    WeakApprox: { status },
    'BC*': { status: 'unsettled' },
  });
});
