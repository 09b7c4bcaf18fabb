import fc from 'fast-check';
import { expect, it } from 'vitest';
import { enumerationLearner } from '../../../src/catalog/foundations/identification-by-enumeration/learner';
import { attempt } from '../../../src/core/machine/driver';
import { subscript } from '../../../src/core/notation';
import { findingsOf, forAll, namesOf, outputsOf, runOf } from '../../support/runs';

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

    const mind = enumerationLearner(0).start(session.run.machine);
    expect(bits.map((bit) => attempt(mind.next(bit), 1e6))).toEqual(outputsOf(session));
  }));

it.each(['binary digits', 'straight lines'])('settles on the target of "%s"', async (preset) => {
  expect(findingsOf(await runOf(ID, { preset, stages: 1000 })).Ex.status).toBe('holds');
});

it.each([
  ['outside the family', 2, /outside the family/],
  ['a partial function', 2, /f_\{3\}\(1\)/],
])('is still searching on "%s"', async (preset, outputs, cause) => {
  const session = await runOf(ID, { preset });
  expect(outputsOf(session)).toHaveLength(outputs);
  expect(findingsOf(session).search).toMatchObject({
    status: 'searching',
    text: expect.stringMatching(cause),
  });
});

it('sees that a line is wrong for a target that bends late', async () => {
  const target = 'def main(x):\n    return x if x < 35 else 0';
  expect(findingsOf(await runOf(ID, { preset: 'straight lines', target, stages: 200 }))).toMatchObject({
    Ex: { status: 'unsettled', text: expect.stringContaining('35') },
    search: { status: 'searching' },
  });
});
