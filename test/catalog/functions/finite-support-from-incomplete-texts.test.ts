import fc from 'fast-check';
import { expect, it } from 'vitest';
import { learner } from '../../../src/catalog/functions/finite-support-from-incomplete-texts/learner';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { pair, unpair } from '../../../src/core/numbers';
import { asLearner } from '../../../src/kit/mathematics';
import { dataOf, findingsOf, forAll, outputsOf, recurringOf, runOf, valuesOf } from '../../support/runs';

const ID = 'finite-support-from-incomplete-texts';
const pairsOf = (session) => dataOf(session).map((datum) => (datum < 0 ? null : unpair(datum)));

it('is shown every place but those left out, and guesses just the pairs seen', () =>
  forAll(
    fc.tuple(fc.array(fc.nat(3), { minLength: 10, maxLength: 10 }), fc.uniqueArray(fc.nat(9)), fc.nat(99)),
    async ([f, omit, seed]) => {
      const text = `shuffled ${seed}, repeats 20%, pauses 20%`;
      const session = await runOf(ID, { target: `${f}, (0)*`, omit: omit.join(), text, stages: 80 });
      const [outputs, seen] = [outputsOf(session), f.map(() => null)];
      for (const [n, datum] of pairsOf(session).entries()) {
        if (datum && datum[0] < 10) seen[datum[0]] = datum[1];
        expect(valuesOf(session, outputs[n], 10)).toEqual(seen.map((y) => y ?? 0));
      }
      expect(seen).toEqual(f.map((y, x) => (omit.includes(x) ? null : y)));
      expect(new Set(outputs.slice(40)).size).toBe(1);
    },
    12,
  ));

it('gives one index for the same pairs in any order', () => {
  const machine = machineWithShelf();
  const lastOn = (data) => {
    const state = asLearner('support', learner).start(machine);
    return data.map((datum) => attempt(state.next(datum), 100)).at(-1);
  };
  expect(lastOn([pair(1, 2), pair(4, 0), pair(3, 5)])).toBe(lastOn([pair(3, 5), pair(1, 2)]));
});

it('changes its mind for a late pair, and for ever on an infinite support', async () => {
  const late = outputsOf(await runOf(ID, { preset: 'late, not left out' }));
  expect(late.indexOf(late.at(-1))).toBe(40);
  const session = await runOf(ID, { preset: 'infinite support', stages: 400 });
  expect(recurringOf(session)).toEqual([]);
  expect(findingsOf(session).consistent.status).toBe('holds');
  const guessed = valuesOf(session, outputsOf(session).at(-1), 500);
  expect(pairsOf(session).filter((datum) => datum && guessed[datum[0]] !== datum[1])).toEqual([]);
});

it('reads typed pairs and typed values, and refuses what is no text of a function', async () => {
  expect(pairsOf(await runOf(ID, { text: '2:4, #, 0 ↦ 3, 7:1' }))).toEqual([[2, 4], null, [0, 3], null]);
  expect(pairsOf(await runOf(ID, { text: '5, 6, 7', omit: '1' }))).toEqual([[0, 5], null, [2, 7]]);
  await expect(runOf(ID, { text: '2:4, 2:5' })).rejects.toThrow('already given as 4');
  await expect(runOf(ID, { text: '2:4, 3' })).rejects.toThrow('a colon');
  await expect(runOf(ID, { omit: '(1)*' })).rejects.toThrow('finitely many');
  expect((await runOf(ID, { target: '10 ** x', text: 'ascending' })).message).toContain('The value at 8');
});

it('does not take a long run of zeros for the end of the support', async () => {
  const partialOn = async (target, omit = '') =>
    findingsOf(await runOf(ID, { target, omit, text: 'ascending', stages: 100 })).partial.status;
  const far = `${Array(300).fill(0)}, 1`;
  expect(await partialOn(`(${far})*`)).toBe('unsettled');
  expect(await partialOn(`${far}, (0)*`)).toBe('unknown');
  expect(await partialOn(`${far}, (0)*`, '300')).toBe('holds');
});
