import fc from 'fast-check';
import { Fraction } from 'fraction.js';
import { expect, it } from 'vitest';
import { Compressor, gamma, lengthByMeasure } from '../../../src/catalog/measures/lib/code-length';
import { Deficiencies } from '../../../src/catalog/measures/lib/deficiency';
import { coinLength, Mass, Odds } from '../../../src/catalog/measures/lib/mass';
import { walkOf } from '../../../src/catalog/measures/lib/measure';
import {
  bitStrings,
  coinMass,
  finished,
  lengthOf,
  machineWith,
  massOf,
  measures,
  stringsOf,
} from '../../support/measures';
import { forAll } from '../../support/runs';

// Products of these keep landing on powers of two, and next to them.
const AWKWARD = [
  '2/3',
  '3/4',
  '1/2',
  '1/3',
  '3/8',
  '1',
  `${2n ** 70n - 1n}/${2n ** 71n}`,
  `${2n ** 70n + 1n}/${2n ** 71n}`,
];

it('rounds the logarithm of a mass exactly', () =>
  forAll(
    fc.array(fc.constantFrom(...AWKWARD), { maxLength: 12 }),
    (chances) => {
      let exact = new Fraction(1);
      const mass = new Mass();
      for (const chance of chances) {
        mass.extend(new Odds(new Fraction(chance)), 1);
        exact = exact.mul(chance);
        expect(mass.length).toBe(lengthOf(exact));
      }
    },
    500,
  ));

it('follows a mixture whose mass keeps close to a power of two', () =>
  forAll(
    bitStrings(150, 150),
    (bits) => {
      const mass = new Mass();
      let [walk, fair, biased] = [
        walkOf(machineWith('mix 1/2 fair + 1/2 coin 0.9'), 0),
        new Fraction(1, 2),
        new Fraction(1, 2),
      ];
      for (const bit of bits) {
        mass.extend(walk.odds, bit);
        [walk, fair, biased] = [walk.after(bit), fair.div(2), biased.mul(bit ? 9 : 1, 10)];
        expect(mass.length).toBe(lengthOf(fair.add(biased)));
      }
    },
    5,
  ));

it('stays exact along thousands of different odds', () => {
  const mass = new Mass();
  const wholes = Array.from({ length: 9000 }, (_, i) => BigInt(i + 2));
  const lengths = wholes.map((d) => (mass.extend(new Odds({ n: d - 1n, d }), 1), mass.length));
  expect(lengths).toEqual(wholes.map((d) => lengthOf({ n: 1n, d })));
});

it('rounds it exactly for a coin, from the counts', () =>
  forAll(
    fc.tuple(fc.constantFrom('1/2', '1/4', '2/5', '5/12'), bitStrings(0, 80)),
    ([bias, bits]) => {
      const ones = bits.filter(Boolean).length;
      expect(coinLength(new Fraction(bias), bits.length - ones, ones)).toBe(
        lengthOf(coinMass(new Fraction(bias), bits)),
      );
    },
    100,
  ));

function codeLength(bits) {
  const compressor = new Compressor();
  bits.forEach((bit) => compressor.read(bit));
  return compressor.length;
}

it('is the length of a prefix code', () => {
  for (const n of [1, 6, 13]) {
    const kraft = stringsOf(n).reduce((sum, bits) => sum + 2 ** (gamma(n + 1) - codeLength(bits)), 0);
    expect(kraft).toBeLessThanOrEqual(1);
  }
});

it.each(['1', '01', '0011', '00000', '010011'])('compresses the period %s', (period) => {
  expect(codeLength(Array.from(period.repeat(600 / period.length), Number))).toBeLessThan(100);
});

it('keeps the worst deficiency over all prefixes, whatever the pace of the measures and of the code', () =>
  forAll(
    fc.tuple(measures, measures, bitStrings(40, 60), fc.boolean()),
    ([first, second, tosses, lagging]) => {
      const bits = [...tosses.map(() => 1), ...tosses];
      const machine = machineWith(first, `${second}, slow 20`);
      const deficiencies = new Deficiencies(machine, lagging);
      const tested = [0, 1].map((e) => deficiencies.admit(walkOf(machine, e)));
      bits.forEach((bit, s) => {
        deficiencies.read(bit);
        for (const each of tested) finished(deficiencies.follow(each, 15 * (s + 1)));
      });
      expect(tested[1].reach).toBeLessThan(bits.length);
      const prefixes = [...bits.keys(), bits.length].map((m) => bits.slice(0, m));
      const lengths = tested.map(({ reach }, e) =>
        prefixes.slice(0, reach + 1).map((prefix) => lengthOf(massOf(machine, e, prefix))),
      );
      const code = prefixes.map((prefix, m) =>
        lagging && 2 * m > bits.length
          ? gamma(m + 1) + 1 + m
          : Math.min(
              codeLength(prefix),
              ...lengths.map((row, e) => lengthByMeasure(m, e, row[m] ?? Infinity)),
            ),
      );
      expect(tested.map(({ worst }) => worst)).toEqual(
        lengths.map((row) => Math.max(0, ...row.map((length, m) => length - code[m]))),
      );
    },
    12,
  ));
