import fc from 'fast-check';
import { expect, it } from 'vitest';
import { learner } from '../../../src/catalog/foundations/identification-by-enumeration/learner';
import { subscript } from '../../../src/core/notation';
import { guessesOn } from '../../support/approximation';
import { dataOf, findingsOf, forAll, namesOf, outputsOf, runOf, stepsOf, valuesOf } from '../../support/runs';

const ID = 'identification-by-enumeration';

it('names the least function that fits each prefix', () =>
  forAll(fc.array(fc.nat(1), { minLength: 1, maxLength: 7 }), async (bits) => {
    const session = await runOf(ID, { text: bits.join(), stages: 40 });
    const least = bits.map((_, n) =>
      parseInt(
        bits
          .slice(0, n + 1)
          .reverse()
          .join(''),
        2,
      ),
    );
    expect(namesOf(session)).toEqual(least.map((i) => `f${subscript(i)}`));
    expect(guessesOn(learner, bits, session.run.machine)).toEqual(outputsOf(session));
  }));

it.each(['binary digits', 'straight lines'])('settles on the target of "%s"', async (preset) => {
  const session = await runOf(ID, { preset, stages: 1000 });
  const [settled, ...others] = new Set(outputsOf(session).slice(10));
  expect([valuesOf(session, settled, 100), others]).toEqual([dataOf(session).slice(0, 100), []]);
  expect(findingsOf(session).Ex.status).toBe('holds');
});

it.each([
  ['outside the family', 'reject', { stage: 39 }],
  ['a partial function', 'compute', { stage: 29, i: 3, x: 1 }],
])('is still searching on "%s"', async (preset, line, last) => {
  const session = await runOf(ID, { preset });
  expect(outputsOf(session)).toHaveLength(2);
  expect(stepsOf(session, line).at(-1)).toMatchObject(last);
  expect(findingsOf(session).search.status).toBe('searching');
});

it('sees that a line is wrong for a target that bends late', async () => {
  const target = 'def main(x):\n    return x if x < 35 else 0';
  const session = await runOf(ID, { preset: 'straight lines', target, stages: 200 });
  expect(valuesOf(session, outputsOf(session).at(-1), 36).slice(34)).toEqual([34, 35]);
  expect(stepsOf(session, 'reject').find(({ stage }) => stage === 35)).toMatchObject({ x: 35, value: 0 });
  expect(findingsOf(session)).toMatchObject({
    Ex: { status: 'unsettled' },
    search: { status: 'searching' },
  });
});
