import fc from 'fast-check';
import { Fraction } from 'fraction.js';
import { expect, it } from 'vitest';
import { parseMeasure } from '../../../src/catalog/measures/lib/notation/parse-measure';
import { measureShelf, sample } from '../../../src/catalog/measures/lib/parameters';
import { InputError } from '../../../src/core/errors';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { bitStrings, machineWith, massOf, stringsOf } from '../../support/measures';
import { forAll } from '../../support/runs';

const [ONE, HALF] = [new Fraction(1), new Fraction(1, 2)];
const chances = fc.constantFrom('0', '1', '1/2', '1/3', '0.75', '2/5').map((p) => new Fraction(p));
const typed = (fractions) => fractions.map((p) => p.toFraction()).join(', ');
const toss = (p, bit) => (bit ? p : ONE.sub(p));
const byChances = (chanceAt) => (bits) =>
  bits.reduce((mass, bit, n) => mass.mul(toss(chanceAt(n, bits), bit)), ONE);

const reals = fc.tuple(bitStrings(0, 2), bitStrings(1, 3)).map(([opening, cycle]) => ({
  source: `${opening.join('')}(${cycle.join('')})*`,
  at: (n) => new Fraction(opening[n] ?? cycle[(n - opening.length) % cycle.length]),
}));

// Measures as typed, each with its masses straight from the definition.
const simple = fc.oneof(
  chances.map((p) => ({ source: `coin ${typed([p])}`, mass: byChances(() => p) })),
  fc.array(chances, { minLength: 4, maxLength: 4 }).map((ps) => ({
    source: `markov ${typed(ps)}`,
    mass: byChances((n, bits) => ps[2 * (bits[n - 2] ?? 0) + (bits[n - 1] ?? 0)]),
  })),
  reals.map(({ source, at }) => ({ source: `atom ${source}`, mass: byChances(at) })),
  reals.map(({ source, at }) => ({
    source: `interleaved ${source}`,
    mass: byChances((n) => (n % 2 ? HALF : at(n / 2))),
  })),
);
const opened = fc.oneof(
  simple,
  fc.tuple(chances, chances, simple).map(([p, q, tail]) => ({
    source: `tosses ${typed([p, q])} then ${tail.source}`,
    mass: (bits) => byChances((n) => [p, q][n])(bits.slice(0, 2)).mul(tail.mass(bits.slice(2))),
  })),
  fc.tuple(chances, simple).map(([p, tail]) => ({
    source: `masses 1: ${typed([p])}, 00: ${typed([ONE.sub(p)])} then ${tail.source}`,
    mass: (bits) =>
      bits[0]
        ? p.mul(tail.mass(bits.slice(1)))
        : ONE.sub(p)
            .mul(1 - bits[1])
            .mul(tail.mass(bits.slice(2))),
  })),
);
const wellFormed = fc.oneof(
  opened,
  fc.tuple(chances, opened, opened).map(([p, a, b]) => ({
    source: `mix ${typed([p])} ${a.source} + ${typed([ONE.sub(p)])} ${b.source}`,
    mass: (bits) => p.mul(a.mass(bits)).add(ONE.sub(p).mul(b.mass(bits))),
  })),
);

const scraps = fc.oneof(
  fc.constantFrom(
    ...'fair,coin,markov,atom,interleaved,tosses,masses,mix,then,up to,not after,slow,seed,def ,m ='.split(
      ',',
    ),
    ...'0 1 2 01: 1/2 1/0 .5 50% -1 1e9 (01)* ()* ^ω'.split(' '),
    ...',;+:/.*()#\n\r\t\uFEFF 😀',
    '9'.repeat(45),
    '',
  ),
  fc.string({ maxLength: 3 }),
);

/** Scraps alone, or a good source with a few stretches replaced by scraps. */
const damaged = (sources) =>
  fc.oneof(
    fc.array(scraps, { maxLength: 8 }).map((words) => words.join(' ')),
    fc
      .tuple(sources, fc.array(fc.tuple(fc.nat(99), fc.nat(3), scraps), { minLength: 1, maxLength: 2 }))
      .map(([source, edits]) =>
        edits.reduce((text, [place, cut, scrap]) => {
          const at = place % (text.length + 1);
          return text.slice(0, at) + scrap + text.slice(at + cut);
        }, source),
      ),
  );

/** Undefined for a refusal, which must be a sentence about a place in the source. */
function read(parse, source) {
  try {
    return parse(source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^\S.*[.?]$/s);
    expect([0 <= error.from, error.from <= error.to, error.from <= source.length]).not.toContain(false);
    return undefined;
  }
}

it('gives every well-formed measure the masses of its definition', () =>
  forAll(
    fc.tuple(wellFormed, fc.array(bitStrings(2, 7), { minLength: 6 })),
    ([{ source, mass }, strings]) => {
      const machine = machineWith(source);
      for (const bits of [...stringsOf(3), ...strings])
        expect(massOf(machine, 0, bits).toFraction()).toBe(mass(bits).toFraction());
    },
    150,
  ));

it('reads a damaged measure as masses that add up, or refuses it at a place', async () => {
  const outcomes = new Set();
  await forAll(
    damaged(wellFormed.map(({ source }) => source)),
    (source) => {
      read(measureShelf('').parse, `fair\n${source}`);
      const measure = read(parseMeasure, source);
      outcomes.add(Boolean(measure));
      const masses = measure && stringsOf(3).map((bits) => massOf(machineWithShelf([measure]), 0, bits));
      if (masses?.every(Boolean)) expect(masses.reduce((a, b) => a.add(b))).toEqual(ONE);
    },
    1500,
  );
  expect(outcomes.size).toBe(2);
});

it('reads a damaged sample as a seed or as all its bits, or refuses it at a place', () =>
  forAll(
    damaged(
      fc.oneof(
        reals.map(({ source }) => source),
        fc.constantFrom('seed 12', '0110 1001'),
      ),
    ),
    (source) => {
      const value = read(sample.parse, source);
      if (value?.opening) expect([...value.opening, ...value.cycle].join('')).toBe(source.replace(/\D/g, ''));
      else if (value) expect(value.seed).toBe(Number(source.replace(/\D/g, '')));
    },
    1500,
  ));
