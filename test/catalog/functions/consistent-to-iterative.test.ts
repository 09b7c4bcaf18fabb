import fc from 'fast-check';
import { expect, it } from 'vitest';
import { madeIterative } from '../../../src/catalog/functions/consistent-to-iterative/learner';
import { attempt } from '../../../src/core/machine/driver';
import { dataOf, findingsOf, forAll, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'consistent-to-iterative';
const values = fc.array(fc.nat(2), { minLength: 1, maxLength: 5 });

it('repeats a consistent learner, from the last guess and the new datum alone', () =>
  forAll(
    fc.tuple(values, values),
    async ([opening, cycle]) => {
      const session = await runOf(ID, { target: `${opening}, (${cycle})*`, stages: 25 });
      const [outputs, f] = [outputsOf(session), dataOf(session)];
      expect(outputs).toEqual(outputsOf(session, 'opponent'));
      // Asked backwards, so that nothing but its arguments can help it.
      const { update } = madeIterative(session.values.opponent);
      for (let n = 24; n >= 0; n--)
        expect(attempt(update(outputs[n - 1], n, f[n], session.run.machine), 1e8)).toBe(outputs[n]);
    },
    12,
  ));

it('hangs at 5 on a guess with a hole at 4', async () => {
  const session = await runOf(ID, { preset: 'a hole in the guess' });
  expect(outputsOf(session)).toHaveLength(5);
  expect(findingsOf(session)['N = M'].status).toBe('refuted');
});

it('settles on a false memory where M gets the target right', async () => {
  const session = await runOf(ID, { preset: 'a false memory' });
  const last = (key) => valuesOf(session, outputsOf(session, key).at(-1), 7);
  expect([last('opponent'), last('conjectures')]).toEqual([
    [0, 1, 2, 8, 4, 5, 0],
    [0, 1, 2, 3, 4, 5, 0],
  ]);
  expect(findingsOf(session)['N = M'].status).toBe('refuted');
});

it('waits for a slow guess, and then goes on', async () => {
  const target = 'def main(x):\n    for _ in range(3000): pass\n    return 1';
  const session = await runOf(ID, { opponent: 'def learner(data): return 0', target, shelf: '', stages: 40 });
  const { length } = outputsOf(session);
  expect([length > 3, length < 40, findingsOf(session)['N = M'].status]).toEqual([true, true, 'holds']);
});

it('does not say that N learns once it has stopped', async () => {
  const shelf = 'loops:\n    def main(x):\n        while True: pass';
  const opponent = 'def learner(data): return 0 if len(data) == 50 else 1';
  const session = await runOf(ID, { shelf, opponent, stages: 53 });
  expect(outputsOf(session)).toHaveLength(50);
  expect(stepsOf(session, 'unpack').at(-1)).toMatchObject({ last: 0, read: 0, n: 50 });
  const findings = findingsOf(session);
  expect([findings['N = M'].status, findings['N: partial'].status]).toEqual(['unknown', 'unknown']);
});
