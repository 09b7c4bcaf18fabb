// Two computable maps f from reals to effectively orthogonal measures.
import { Fraction } from 'fraction.js';
import type { NameOf, Term, Work } from '../../../kit/mathematics';
import { asBit } from '../lib/bits';
import { Ball } from '../lib/coin-coding';
import { CERTAIN } from '../lib/laws';
import { coinLength, FAIR, Odds } from '../lib/mass';
import { measureTerm, type Measure, type Walk } from '../lib/measure';

/** The sample at one of the lengths at which it is tested. */
export interface Checkpoint {
  n: number;
  ones: number;
  codeLength: number;
}

/** A prefix ρ of a real, and its ball of coins. */
export interface RealPrefix {
  bits: number[];
  ball: Ball;
}

export interface Coding {
  word: string;
  /** How long a prefix is examined on n bits of the sample. It grows slowly and without bound. */
  depth(n: number): number;
  /** ⌈−log₂⌉ of the greatest mass that the real's measure can give the sample, if the real begins so. Shorter prefixes are tested first. */
  leastLength(prefix: RealPrefix, at: Checkpoint, sample: readonly number[]): number;
  walk(bitOf: (x: number) => Work<number>): Walk;
}

/** Toss n uses this many bits of Z. The errors have a finite sum, so the random reals are those of the coin itself. */
const precision = (n: number) => 8 + Math.ceil(Math.log2(n + 1));

const coins: Coding = {
  word: 'coin',
  depth: (n) => 2 + Math.floor(Math.log2(n) / 4),
  leastLength({ ball }, { n, ones }) {
    const [low, high] = ball.ends;
    const frequency = new Fraction(ones, n);
    return coinLength(frequency.lt(low) ? low : frequency.gt(high) ? high : frequency, n - ones, ones);
  },
  walk(bitOf) {
    const known: Odds[] = [];
    function* find(length: number): Work<Odds> {
      let ball = Ball.ALL;
      while (ball.length < length) ball = ball.after(yield* bitOf(ball.length));
      known[length] = new Odds(ball.centre);
      return known[length];
    }
    const at = (n: number): Walk => ({
      odds: known[precision(n)] ?? (() => find(precision(n))),
      after: () => at(n + 1),
    });
    return at(0);
  },
};

const interleaved: Coding = {
  word: 'interleaved',
  depth: (n) => Math.min(Math.ceil(n / 2), Math.ceil(Math.sqrt(n))),
  leastLength: ({ bits }, { n }, sample) =>
    2 * bits.length - 1 <= n && sample[2 * bits.length - 2] !== bits.at(-1) ? Infinity : Math.floor(n / 2),
  walk(bitOf) {
    const at = (n: number): Walk => ({
      odds:
        n % 2 === 1
          ? FAIR
          : function* () {
              return CERTAIN[yield* bitOf(n / 2)];
            },
      after: () => at(n + 1),
    });
    return at(0);
  },
};

export const CODINGS = { coins, interleaved };

/** g: from a program for Z, given by index or as a term, to one for f(Z). */
export function measureOf(coding: Coding, real: number | Term): Measure {
  const isIndex = typeof real === 'number';
  const described = {
    name: (nameOf: NameOf) => `${coding.word} of ${isIndex ? nameOf(real) : real.name(nameOf)}`,
    about: 'The measure that goes with the real which that program computes.',
  };
  const key = `${coding.word} of ${isIndex ? real : `term ${real.key}`}`;
  return measureTerm(key, described, (machine) =>
    coding.walk(function* (x) {
      return asBit(yield* machine.phi(isIndex ? real : machine.claim(real), x));
    }),
  );
}
