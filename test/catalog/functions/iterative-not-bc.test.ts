import fc from 'fast-check';
import { expect, it } from 'vitest';
import { numeral } from '../../../src/core/notation';
import { endsRight } from '../../support/collisions';
import {
  dataOf,
  findingsOf,
  forAll,
  outputsOf,
  recurringIn,
  recurringOf,
  runOf,
  valuesOf,
} from '../../support/runs';

const ID = 'iterative-not-bc';
const E = 3;

it('contradicts each prediction, and repeats no value but e outside a block', () =>
  forAll(fc.tuple(fc.nat(60), fc.integer({ min: 1, max: 4 })), async ([p, wait]) => {
    const opponent = `def learner(data):
    return table(data + [${p}]) if data[-${wait}:] == [data[-1]] * ${wait} else 2`;
    const session = await runOf(ID, { opponent, stages: 1 + 6 * wait });
    const f = dataOf(session);
    expect(f).toHaveLength(1 + 6 * (wait + 2));
    expect([valuesOf(session, E, f.length), outputsOf(session)]).toEqual([f, f]);
    for (let x = 1; x < f.length; x += wait + 2) {
      const [b, answer] = [f[x], f[x + wait]];
      expect(f.slice(x, x + wait + 2)).toEqual([...Array(wait).fill(b), answer, E]);
      expect(b).toBeGreaterThan(Math.max(...f.slice(0, x)));
      expect(answer).toBeGreaterThan(Math.max(p, b));
    }
  }));

it.each([
  ['always contradicted', [E]],
  ['as printed', [1, E]],
])('in "%s" the values %j recur', async (preset, values) => {
  const session = await runOf(ID, { preset, stages: 201 });
  expect([recurringOf(session).sort(), recurringIn(dataOf(session)).sort()]).toEqual([values, values]);
});

it('is stuck on a member of the class when no guess predicts', async () => {
  const session = await runOf(ID, { preset: 'no prediction', stages: 100 });
  expect(valuesOf(session, dataOf(session).at(-1), 100)).toEqual(dataOf(session));
  expect(findingsOf(session).case.course).toBe('stuck');
});

it('learns a member partially, and not behaviourally', async () => {
  const session = await runOf(ID, { preset: 'the echo', stages: 400 });
  expect(recurringIn(outputsOf(session))).toEqual([E]);
  expect([valuesOf(session, E, 400), endsRight(session)]).toEqual([dataOf(session), false]);
  const { partial, BC } = findingsOf(session);
  expect([partial.status, BC.status]).toEqual(['holds', 'unsettled']);
});

it('stops clearly at a prediction too large for a text', async () => {
  const session = await runOf(ID, { opponent: 'def learner(data): return 0', shelf: '10 ** 20 + x' });
  expect([session.state, session.note]).toEqual(['limit', expect.stringContaining(numeral(10n ** 20n + 2n))]);
});

it('keeps just the block that a slow prediction was made for', async () => {
  const shelf = 'slow:\n    def main(x):\n        for _ in range(400): pass\n        return 50';
  const session = await runOf(ID, { opponent: 'def learner(data): return 0', shelf, stages: 30 });
  const e = dataOf(session)[0];
  expect(outputsOf(session, 'opponent').length).toBeGreaterThan(outputsOf(session).length / 3);
  expect(valuesOf(session, e, 4)).toEqual([e, expect.any(Number), 51, e]);
});

it('sees an index that returns only at the powers of three', async () => {
  const target = `def main(x):
    n = x
    while n > 0 and n % 3 == 0:
        n //= 3
    return me() if n == 1 else x + 5`;
  const session = await runOf(ID, { half: 'learner', target, stages: 800 });
  expect(outputsOf(session).flatMap((e, x) => (e === E ? [x] : []))).toEqual([1, 3, 9, 27, 81, 243, 729]);
  expect(findingsOf(session).partial.status).toBe('holds');
});
