// Plain versions of what the entries on measures compute, with fractions throughout.
import fc from 'fast-check';
import { Fraction } from 'fraction.js';
import { expect } from 'vitest';
import { placeOfString } from '../../src/catalog/measures/lib/bits';
import { massCoded } from '../../src/catalog/measures/lib/measure';
import { parseMeasure } from '../../src/catalog/measures/lib/notation/parse-measure';
import { attempt } from '../../src/core/machine/driver';
import { machineWithShelf } from '../../src/core/machine/machine';
import { END_OF_TEXT, Move } from '../../src/kit/mathematics';

export const finished = (work) => attempt(work, 1e10);

export const machineWith = (...measures) => machineWithShelf(measures.map(parseMeasure));

/** μ_e(σ) through φ, or undefined if it has not answered. */
export function massOf(machine, e, bits, steps = 100_000) {
  const code = finished(machine.phi(e, placeOfString(bits), steps));
  return code === undefined ? undefined : massCoded(code);
}

export const stringsOf = (n) =>
  n === 0 ? [[]] : stringsOf(n - 1).flatMap((bits) => [0, 1].map((bit) => [...bits, bit]));

/** ⌈−log₂ mass⌉, by doubling. */
export function lengthOf({ n, d }) {
  if (n === 0n) return Infinity;
  let length = 0;
  while (n << BigInt(length) < d) length++;
  return length;
}

export function coinMass({ n, d }, bits) {
  const ones = BigInt(bits.filter(Boolean).length);
  return new Fraction(n ** ones * (d - n) ** (BigInt(bits.length) - ones), d ** BigInt(bits.length));
}

/** A learner's guess after each bit. */
export function guessesOn(learner, machine, bits) {
  const state = learner.start(machine);
  return bits.map((bit) => finished(state.next(bit)));
}

/** Runs a construction on some bits. Each listener hears the fields of the moves with its name, as they are made. */
export function listenTo(construction, machine, bits, listeners) {
  let n = 0;
  function* read() {
    if (n === bits.length) yield END_OF_TEXT;
    return bits[n++];
  }
  function* work() {
    for (const move of construction({ machine, text: { next: read, more: read } })) {
      if (move === END_OF_TEXT) return;
      if (move instanceof Move) listeners[move.name]?.(move.fields);
      else yield move;
    }
  }
  finished(work());
  expect(n, 'the bits read').toBe(bits.length);
}

/** The numbers that a finding gives, whatever its words. */
export const numbersIn = (text) =>
  text.match(/\d+(,\d{3})*/g).map((digits) => Number(digits.replaceAll(',', '')));

export const bitStrings = (minLength, maxLength) =>
  fc.array(fc.constantFrom(0, 1), { minLength, maxLength, size: 'max' });

const chances = fc.constantFrom('1/2', '1/3', '2/3', '3/4', '1/5', '0.9');

/** Total measures that give every string some mass, as typed. */
export const measures = fc.oneof(
  chances.map((p) => `coin ${p}`),
  fc.tuple(chances, chances).map((ps) => `markov ${ps}`),
  fc.tuple(chances, chances).map(([p, q]) => `tosses ${p} then coin ${q}`),
);

/** A stepping learner that is a random automaton on four states, guessing indices below `most`. */
export const automata = (most) =>
  fc
    .tuple(
      fc.array(fc.nat(3), { minLength: 8, maxLength: 8 }),
      fc.array(fc.nat(most - 1), { minLength: 4, maxLength: 4 }),
    )
    .map(([moves, guesses]) => ({
      source: `def start():\n    return 0\ndef step(state, bit):\n    state = [${moves}][2 * state + bit]\n    return state, [${guesses}][state]`,
      on: (bits) => guesses[bits.reduce((state, bit) => moves[2 * state + bit], 0)],
    }));
