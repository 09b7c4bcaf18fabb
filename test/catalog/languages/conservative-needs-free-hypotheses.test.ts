import fc from 'fast-check';
import { expect, it } from 'vitest';
import { upTo } from '../../../src/core/numbers';
import {
  dataOf,
  findingsOf,
  forAll,
  membersOf,
  namesOf,
  outputsOf,
  runOf,
  stepsOf,
} from '../../support/runs';

const ID = 'conservative-needs-free-hypotheses';
const columns = (e, d) =>
  [...Array(60).keys()].filter((x) => x === 3 * e || x % 3 === 2 || (x % 3 === 1 && x <= 3 * d + 1));

it('catches any guess from the class, and M then finds the small set', () =>
  forAll(
    fc.tuple(fc.nat(2), fc.nat(6)),
    async ([d, t]) => {
      const opponent = `def learner(data):\n    e = data[0] // 3\n    return pair(e if len(data) == ${2 * d + 3} else e + 1, pair(${d}, ${t}))`;
      const session = await runOf(ID, { opponent, stages: 200 });
      const e = dataOf(session)[0] / 3;
      expect(membersOf(session, outputsOf(session, 'opponent')[d], 60)).toEqual(columns(e, Infinity));
      expect(
        dataOf(session)
          .filter((x) => x < 60)
          .sort((a, b) => a - b),
      ).toEqual(columns(e, d));
      expect(membersOf(session, outputsOf(session).at(-1), 60)).toEqual(columns(e, d));
      expect(findingsOf(session).case.status).toBe('refuted');
    },
    8,
  ));

it('lets a free guess escape by stalling', async () => {
  const session = await runOf(ID, { preset: 'free hypotheses' });
  const given = outputsOf(session, 'opponent');
  expect(membersOf(session, given[0], 200).at(-1)).toBeLessThan(100);
  expect(membersOf(session, given.at(-1), 60)).toEqual(columns(3, 0));
  expect(findingsOf(session).case.course).toBe('stuck');
});

it('never settles as printed, and does when repaired', async () => {
  const late = async (rule) =>
    new Set(namesOf(await runOf(ID, { preset: 'as printed', rule, stages: 100 })).slice(50));
  expect((await late('as printed')).size).toBe(50);
  expect(await late('repaired')).toEqual(new Set(['{3}⊕ℕ⊕ℕ']));
});

it.each([
  ['inside the class', 'refuted'],
  ['betting on a halt', 'refuted'],
  ['looking elsewhere', 'provisional'],
])('puts "%s" in its case', async (opponent, status) => {
  const session = await runOf(ID, { opponent, stages: 200 });
  expect(findingsOf(session)).toMatchObject({ case: { status }, 'M: Ex': { status: 'holds' } });
  const [halt] = stepsOf(session, 'halt');
  expect(halt !== undefined).toBe(status === 'refuted');
  if (halt) expect(membersOf(session, halt.guess, 60)).toEqual(columns(3, Infinity));
  expect(membersOf(session, outputsOf(session).at(-1), 60)).toEqual(columns(3, halt?.d ?? Infinity));
});

it('knows exactly which set each guess of M names', async () => {
  const session = await runOf(ID);
  const guesses = new Set(outputsOf(session));
  expect(guesses.size).toBeGreaterThan(1);
  for (const e of guesses) {
    const exact = session.run.machine.exact(e);
    expect(upTo(60).filter((x) => exact.has(x))).toEqual(membersOf(session, e, 60));
  }
});

it('says that a free guess covers the small set only if it has the middle column too', async () => {
  const courseOn = async (shelf) =>
    findingsOf(
      await runOf(ID, { preset: 'free hypotheses', shelf, opponent: 'def learner(data):\n    return 0' }),
    ).case.course;
  expect(await Promise.all(['N', 'N - {1}', 'N - {902}'].map(courseOn))).toEqual([
    'rising',
    'stuck',
    'early',
  ]);
});

it('does not pass the printed M before a halt that will unsettle it', async () => {
  const verdict = async (rule) =>
    findingsOf(
      await runOf(ID, { preset: 'the Ex learner', target: '{3} ∪ 3N + 1 ∪ 3N + 2', rule, stages: 15 }),
    ).Ex.status;
  expect([await verdict('as printed'), await verdict('repaired')]).toEqual(['unsettled', 'holds']);
});
