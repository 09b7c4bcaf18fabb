// The walks of the measures that have a notation.
import { Fraction } from 'fraction.js';
import { Fault } from '../../../kit/mathematics';
import type { TypedBits } from '../../../kit/parsing';
import { FAIR, Odds } from './mass';
import { oddsOf, type Law, type Walk } from './measure';

export const CERTAIN = [new Odds(new Fraction(0)), new Odds(new Fraction(1))];

function automaton(odds: Odds[], next: (state: number, bit: number) => number): Law {
  const states = odds.map((each, state): Law => ({ odds: each, after: (bit) => states[next(state, bit)] }));
  return states[0];
}

/** One chance of a 1 for each string of the last k bits. Bits before the first count as 0. A coin has k = 0. */
export const chain = (chances: Fraction[]): Law =>
  automaton(
    chances.map((chance) => new Odds(chance)),
    (state, bit) => (2 * state + bit) % chances.length,
  );

const looping = (opening: Odds[], cycle: Odds[]) =>
  automaton([...opening, ...cycle], (state) =>
    state + 1 < opening.length + cycle.length ? state + 1 : opening.length,
  );

const along =
  (places: (bit: number) => Odds[]) =>
  ({ opening, cycle }: TypedBits) =>
    looping(opening.flatMap(places), cycle.flatMap(places));

/** All mass on one real. */
export const atom = along((bit) => [CERTAIN[bit]]);

/** μ_Z: the bits of Z at the even places, and fair tosses at the odd ones. */
export const interleaved = along((bit) => [CERTAIN[bit], FAIR]);

/** Independent tosses with these chances of a 1, and `tail` after them. */
export const tosses = (chances: Fraction[], tail: Law): Law =>
  chances.reduceRight((next, chance): Law => ({ odds: new Odds(chance), after: () => next }), tail);

export interface StringMass {
  bits: number[];
  mass: Fraction;
}

export const totalMass = (parts: { mass: Fraction }[]): Fraction =>
  parts.reduce((sum, { mass }) => sum.add(mass), new Fraction(0));

/** Masses for some prefix-free strings, and `tail` after them. */
export function tabled(cells: StringMass[], tail: Law, depth = 0): Law {
  const mass = totalMass(cells);
  if (mass.n === 0n || cells[0].bits.length === depth) return tail;
  const sides = [0, 1].map((bit) => cells.filter(({ bits }) => bits[depth] === bit));
  const next = sides.map((side) => tabled(side, tail, depth + 1));
  return { odds: new Odds(totalMass(sides[1]).div(mass)), after: (bit) => next[bit] };
}

const product = (factors: bigint[]) => factors.reduce((a, b) => a * b, 1n);
const sum = (terms: bigint[]) => terms.reduce((a, b) => a + b, 0n);

/** The laws in proportion to whole weights, which each bit multiplies by its chance. */
function blend(laws: Law[], weights: bigint[]): Law {
  if (laws.length === 1) return laws[0];
  const scale = product(laws.map(({ odds }) => odds.whole));
  const joint = [0, 1].map((bit) =>
    laws.map(({ odds }, i) => weights[i] * odds.parts[bit] * (scale / odds.whole)),
  );
  return {
    odds: new Odds({ n: sum(joint[1]), d: sum(weights) * scale }),
    after(bit) {
      const left = laws.filter((_, i) => joint[bit][i] > 0n).map((law) => law.after(bit));
      const positive = joint[bit].filter((weight) => weight > 0n);
      return left.length === 0 ? laws[0].after(bit) : blend(left, positive);
    },
  };
}

/** Each law has that share of the mass. */
export function mixture(parts: { mass: Fraction; law: Law }[]): Law {
  const scale = product(parts.map(({ mass }) => mass.d));
  return blend(
    parts.map(({ law }) => law),
    parts.map(({ mass }) => (mass.n * scale) / mass.d),
  );
}

export const NOWHERE: Walk = {
  *odds() {
    throw new Fault('it is undefined here');
  },
  after: () => NOWHERE,
};

/** Defined on the strings of at most that length. */
export const upToLength = (walk: Walk, length: number): Walk =>
  length === 0 ? NOWHERE : { odds: walk.odds, after: (bit) => upToLength(walk.after(bit), length - 1) };

/** Undefined on the proper extensions of one string. */
export const notAfter = (walk: Walk, bits: number[]): Walk =>
  bits.length === 0
    ? NOWHERE
    : {
        odds: walk.odds,
        after: (bit) => (bit === bits[0] ? notAfter(walk.after(bit), bits.slice(1)) : walk.after(bit)),
      };

/** Takes that many more steps for each bit. */
export function slowed(start: Walk, steps: number): Walk {
  const made = new WeakMap<Walk, Walk>();
  const slow = (walk: Walk): Walk => {
    if (!made.has(walk))
      made.set(walk, {
        *odds() {
          yield steps;
          return yield* oddsOf(walk);
        },
        after: (bit) => slow(walk.after(bit)),
      });
    return made.get(walk)!;
  };
  return slow(start);
}
