import fc from 'fast-check';
import { expect, it } from 'vitest';
import { forAll, runOf, stepsOf, valuesOf } from '../../support/runs';

/** The indices of e and of f(e), for each fixed point. */
const pairsOf = (session) => stepsOf(session, 'image').flatMap(({ e, image }) => [e, image]);

it('fixes an argument, pads upward and finds distinct fixed points, for any program', () =>
  forAll(fc.tuple(fc.nat(9), fc.nat(9)), async ([b, c]) => {
    const session = await runOf('smn-pad-fixpoint', {
      program: `def main(a, x): return ${b} * a + x * x + ${c}`,
    });
    const row = (a) => [0, 1, 2, 3].map((x) => b * a + x * x + c);
    const fixed = stepsOf(session, 'smn').map(({ index }) => index);
    const [{ padded }] = stepsOf(session, 'pad');
    expect(fixed.map((e) => valuesOf(session, e, 4))).toEqual([0, 1, 2].map(row));
    expect(padded).toBeGreaterThan(fixed[2]);
    expect(valuesOf(session, padded, 4)).toEqual(row(2));
    expect(new Set(pairsOf(session)).size).toBe(6);
    for (const { e } of stepsOf(session, 'fix')) expect(valuesOf(session, e, 4)).toEqual(row(e));
  }));

it.each([
  ['factorial', [1, 1, 2, 6, 24]],
  ['one more than itself', [null, null, null, null, null]],
  ['a patch', [null, null, null, 7, null]],
])('gives "%s" the fixed points predicted', async (preset, values) => {
  const session = await runOf('smn-pad-fixpoint', { preset });
  expect(pairsOf(session).map((e) => valuesOf(session, e, 5, 5000))).toEqual(Array(6).fill(values));
});
