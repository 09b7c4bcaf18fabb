import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pair } from '../../../src/core/numbers';
import {
  dataOf,
  findingsOf,
  forAll,
  namesOf,
  outputsOf,
  recurringIn,
  runOf,
  stepsOf,
  valuesOf,
} from '../../support/runs';

const ID = 'rec-graphs-conservative';

it('has one recurring index, and no other that holds all the data', () =>
  forAll(
    fc.tuple(fc.array(fc.nat(2), { minLength: 1, maxLength: 4 }), fc.nat(2), fc.nat(99)),
    async ([opening, tail, seed]) => {
      const session = await runOf(ID, {
        target: `${opening}, (${tail})*`,
        text: `shuffled ${seed}`,
        stages: 160,
      });
      const graph = Array.from({ length: 60 }, (_, x) => pair(x, opening[x] ?? tail));
      const { observer } = session.look();
      const covering = [...new Set(outputsOf(session))].filter((e) =>
        graph.every((code) => observer.value(e, code) !== undefined),
      );
      expect(covering).toHaveLength(1);
      expect(recurringIn(outputsOf(session))).toEqual(covering);
    },
    4,
  ));

it('fails as printed on a slow program, and not when repaired', async () => {
  const [printed, repaired] = await Promise.all(
    ['as printed', 'slow but repaired'].map((preset) => runOf(ID, { preset, stages: 250 })),
  );
  expect(recurringIn(namesOf(repaired))).toEqual(['ψ₀ from slow zeros']);
  expect(namesOf(printed).slice(50)).not.toContain('ψ₀ from slow zeros');
  expect(findingsOf(printed).partial.status).toBe('unsettled');
  expect(findingsOf(repaired)).toMatchObject({
    partial: { status: 'holds' },
    conservative: { status: 'holds' },
  });
});

it('refutes a prediction at every 1 of the function built', () =>
  forAll(
    fc.integer({ min: 1, max: 5 }),
    async (zeros) => {
      const opponent = `def learner(data):\n    return table(data) if data[-${zeros}:] == [0] * ${zeros} else splice(data, 1)`;
      const session = await runOf(ID, { part: 'not BC', opponent, stages: 6 * (zeros + 1) });
      const expected = Array(6)
        .fill([...Array(zeros).fill(0), 1])
        .flat();
      expect(dataOf(session).slice(0, expected.length)).toEqual(expected);
      expect(valuesOf(session, session.run.machine.shelfSize, expected.length)).toEqual(expected);
    },
    8,
  ));

it('steers back to a guess that needs a particular ending', async () => {
  const opponent = 'def learner(data):\n    return 2 if data[-2:] == [1, 0] else table(data + [1])';
  const session = await runOf(ID, { part: 'not confident', opponent, stages: 60 });
  expect(findingsOf(session).case.course).toBe('rising');
  expect(stepsOf(session, 'steer').at(-1).guess).toBe(2);
  expect(dataOf(session).slice(-10)).toEqual([1, 0, 1, 0, 1, 0, 1, 0, 1, 0]);
});

it.each([
  ['not BC', 'rising'],
  ['never predicts zero', 'stuck'],
])('puts "%s" in its case', async (preset, course) => {
  const session = await runOf(ID, { preset, stages: 80 });
  const predictsZero = ({ latest: { input, guess } }) =>
    valuesOf(session, guess, input.length + 1).at(-1) === 0;
  expect(stepsOf(session, 'search').slice(40).some(predictsZero)).toBe(course === 'rising');
  expect(findingsOf(session).case.course).toBe(course);
});

it.each([
  ['not confident', 'rising'],
  ['no guess returns', 'stuck'],
])('puts "%s" in its case', async (preset, course) => {
  const session = await runOf(ID, { preset, stages: 80 });
  const returns = stepsOf(session, 'steer').map(({ left, right }) => Math.min(left, right));
  expect(returns.at(-1) > returns[40]).toBe(course === 'rising');
  expect(findingsOf(session).case.course).toBe(course);
});

it('does not take the empty set for a slow graph with large codes', async () => {
  const target = 'def main(x):\n    for i in range(3000):\n        pass\n    return 100';
  const session = await runOf(ID, { target, stages: 300 });
  expect(session.look().observer.value(outputsOf(session).at(-1), pair(0, 100))).toBeUndefined();
  expect(findingsOf(session).partial).toMatchObject({ status: 'unknown', because: expect.any(String) });
});

it('steers back a learner that is constant after eight values', async () => {
  const opponent = 'def learner(data):\n    return 0 if len(data) > 8 else table(data)';
  const session = await runOf(ID, { part: 'not confident', opponent, stages: 300 });
  const { alpha, guess } = stepsOf(session, 'steer').at(-1);
  expect(guess).toBe(0);
  expect(alpha.length).toBeGreaterThan(8);
  expect(findingsOf(session).case.course).toBe('rising');
});
