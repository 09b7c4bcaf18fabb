import fc from 'fast-check';
import { Fraction } from 'fraction.js';
import { expect, it } from 'vitest';
import { Ball } from '../../../src/catalog/measures/lib/coin-coding';
import { CODINGS } from '../../../src/catalog/measures/decode-parameter-from-sample/codings';
import { Decoder } from '../../../src/catalog/measures/decode-parameter-from-sample/decoder';
import { byDecoding } from '../../../src/catalog/measures/decode-parameter-from-sample/learner';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import {
  bitStrings,
  coinMass,
  finished,
  guessesOn,
  lengthOf,
  machineWith,
  massOf,
  stringsOf,
} from '../../support/measures';
import { forAll, namesOf, outputsOf, recordsOf, runOf, stepsOf } from '../../support/runs';

const ID = 'decode-parameter-from-sample';

const lastOutput = (session) => stepsOf(session, 'output').at(-1);

it('decodes three bits of 2/5, each far later than the last, and names its coin', async () => {
  const session = await runOf(ID);
  const firsts = [1, 2, 3].map((bits) => recordsOf(session, 'decoded').find(({ y }) => y === bits).x);
  expect(firsts[1]).toBeGreaterThan(5 * firsts[0]);
  expect(firsts[2]).toBeGreaterThan(5 * firsts[1]);
  expect(lastOutput(session).agreed).toEqual([0, 1, 0]);
  expect(massOf(session.run.machine.scratch(), outputsOf(session).at(-1), [1]).valueOf()).toBeCloseTo(0.4, 4);
});

it('decodes a prefix of any real', () =>
  forAll(
    fc.tuple(bitStrings(6, 6), fc.nat(1000), fc.constantFrom('coins', 'interleaved')),
    async ([real, seed, coding]) => {
      const session = await runOf(ID, {
        coding,
        target: `${real}, (0)*`,
        text: `seed ${seed}`,
        stages: coding === 'coins' ? 125 : 40,
      });
      const length = coding === 'coins' ? 2 : 6;
      expect(lastOutput(session).agreed.slice(0, length)).toEqual(real.slice(0, length));
    },
    12,
  ));

it('keeps just the prefixes within the least bound that spares one', () =>
  forAll(
    fc.tuple(bitStrings(24, 28), fc.integer({ min: 5, max: 7 })),
    ([tosses, padding]) => {
      const bits = tosses.flatMap((toss) => [toss, ...Array(padding).fill(1)]);
      const decoder = new Decoder(CODINGS.coins);
      for (const bit of bits) {
        decoder.read(bit);
        if (decoder.due) finished(decoder.prune());
      }
      const prefixes = stringsOf(CODINGS.coins.depth(decoder.checkpoints.at(-1).n));
      const worsts = prefixes.map((prefix) => {
        const [low, high] = prefix.reduce((ball, bit) => ball.after(bit), Ball.ALL).ends;
        const deficiencies = decoder.checkpoints.map(({ n, ones, codeLength }) => {
          const coins = [low, high, new Fraction(ones, n)].filter((bias) => bias.gte(low) && bias.lte(high));
          return Math.min(...coins.map((bias) => lengthOf(coinMass(bias, bits.slice(0, n))))) - codeLength;
        });
        return Math.max(...deficiencies);
      });
      expect(decoder.c).toBeGreaterThan(0);
      expect(decoder.c).toBe(Math.min(...worsts));
      expect(decoder.survivors.map((node) => node.bits)).toEqual(
        prefixes.filter((_, i) => worsts[i] <= decoder.c),
      );
    },
    5,
  ));

it('keeps raising the bound on bits that fit no coin', async () => {
  const bound = async (stages) => lastOutput(await runOf(ID, { preset: 'no such coin', stages })).c;
  expect(await bound(100)).toBeGreaterThan(2 * (await bound(80)) + 10);
});

it('learns an interleaved measure, also as a plain learner', async () => {
  expect(namesOf(await runOf(ID, { preset: 'interleaved' })).at(-1)).toBe('interleaved of 1 0 1 1 0^∞');
  const machine = machineWith();
  const learner = byDecoding(
    writtenLearner('def learner(data):\n    return table(data)', 'L'),
    CODINGS.interleaved,
  );
  const e = guessesOn(learner, machine, Array.from('1001100100010100', Number)).at(-1);
  expect(massOf(machine, e, [1, 1, 0, 0, 1]).toFraction()).toBe('1/4');
});
