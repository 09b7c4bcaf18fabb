import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  dataOf,
  findingsOf,
  forAll,
  outputsOf,
  recurringOf,
  runOf,
  stepsOf,
  valuesOf,
} from '../../support/runs';

const ID = 'oracle-for-confident-rec';
const cycle = fc.array(fc.nat(1), { minLength: 1, maxLength: 3 });

it('makes one right index recur, whether the target is met as itself or as a completion', () =>
  forAll(
    fc.tuple(cycle, fc.nat(1)),
    async ([values, filler]) => {
      const session = await runOf(ID, {
        target: `(${values})*`,
        shelf: '(0, 0, 1)*\n{}\nevens',
        filler: String(filler),
        stages: 300,
      });
      const recurring = recurringOf(session);
      expect(recurring.map((e) => valuesOf(session, e))).toEqual([dataOf(session).slice(0, 20)]);
    },
    12,
  ));

it.each([
  ['found in a gap', 2],
  ['another completion', 3],
])('in “%s”, outputs 0 at each of %i rises, and then the target', async (preset, rises) => {
  const session = await runOf(ID, { preset });
  const outputs = outputsOf(session);
  expect(outputs.filter((e) => e === 0)).toHaveLength(rises);
  expect(recurringOf(session).map((e) => valuesOf(session, e))).toEqual([dataOf(session).slice(0, 20)]);
});

it('stays confident where it cannot be right', async () => {
  const session = await runOf(ID, { preset: 'a set but no index' });
  expect(recurringOf(session).map((e) => valuesOf(session, e))).toEqual([valuesOf(session, 0)]);
  expect(recurringOf(await runOf(ID, { preset: 'no set fits' }))).toEqual([0]);
});

it('checks each new set against the earlier data too', async () => {
  const session = await runOf(ID, { target: '(1)*', shelf: '1, 1, (0)*\n0, (1)*' });
  expect(recurringOf(session).map((e) => valuesOf(session, e))).toEqual([Array(20).fill(1)]);
});

it('blames its stand-in for missing a slow target, and finds it with more patience', async () => {
  const target = 'def main(x):\n    for _ in range(100):\n        pass\n    return x * x + 5';
  const hasty = await runOf(ID, { target, patience: '50' });
  expect(findingsOf(hasty).partial).toMatchObject({ status: 'unknown', because: expect.any(String) });
  expect(stepsOf(hasty, 'change').map(({ e }) => e)).toContain(hasty.values.shelf.length);
  const patient = await runOf(ID, { target });
  expect(findingsOf(patient).partial.status).toBe('holds');
  expect(recurringOf(patient).map((e) => valuesOf(patient, e))).toEqual([dataOf(patient).slice(0, 20)]);
});
