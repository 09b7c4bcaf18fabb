// Definition 4.3: a real Z names the coin whose bias in binary is Z with 01 for each 0 and 10 for each 1.
import { Fraction } from 'fraction.js';
import { bitsNumbered, template, type Machine, type Work } from '../../../kit/mathematics';
import { massWithin } from './measure';

/** f*(ρ): the coins of all reals that begin with ρ. Their biases fill part of [low, high] / whole. */
export class Ball {
  static readonly ALL = new Ball(0n, 0);
  private readonly low: bigint;
  private readonly whole: bigint;

  private constructor(
    private readonly digits: bigint,
    readonly length: number,
  ) {
    [this.low, this.whole] = [3n * digits + 1n, 3n << BigInt(2 * length)];
  }

  after(bit: number): Ball {
    return new Ball(4n * this.digits + BigInt(1 + bit), this.length + 1);
  }

  get ends(): [Fraction, Fraction] {
    return [new Fraction(this.low, this.whole), new Fraction(this.low + 1n, this.whole)];
  }

  /** The bias in the middle, whose denominator is a power of two. */
  get centre(): Fraction {
    return new Fraction(2n * this.digits + 1n, 2n << BigInt(2 * this.length));
  }

  /** Whether any two of its coins give the strings of length n masses that differ by less than 2^−n in all. */
  settles(n: number): boolean {
    return this.whole > BigInt(2 * n) << BigInt(n);
  }

  /** True only if none of its coins gives that string that mass. The ends count as inside. */
  excludes(bits: number[], { n, d }: Fraction): boolean {
    const { low, whole } = this;
    const ones = BigInt(bits.filter(Boolean).length);
    const zeros = BigInt(bits.length) - ones;
    const scaled = n * whole ** (ones + zeros);
    return (
      scaled < d * low ** ones * (whole - low - 1n) ** zeros ||
      scaled > d * (low + 1n) ** ones * (whole - low) ** zeros
    );
  }

  name(): string {
    const places = Math.min(8, 2 + Math.ceil(0.6 * this.length));
    const [low, high] = this.ends.map((end) => end.round(places).toString(places));
    return low === high ? `about ${low}` : `${low} to ${high}`;
  }
}

/** The first of `count` strings on which μ_e is seen, within `steps` each, to lie outside the ball. */
export function* witnessOutside(
  machine: Machine,
  e: number,
  ball: Ball,
  count: number,
  steps: number,
): Work<number | undefined> {
  for (let x = 0; x < count; x++) {
    const mass = yield* massWithin(machine, e, x, steps);
    if (mass && ball.excludes(bitsNumbered(x), mass)) return x;
  }
  return undefined;
}

/** The mass of the string 1 is a coin's bias. */
export const STRING_ONE = 2;

const STRINGS_PER_BIT = 4;

/** The function g of the paper's (4): from an index of the coin of Z to an index of Z. */
export const realOf = template('real of', (e: number) => ({
  name: (nameOf) => `real of ${nameOf(e)}`,
  about: `Drops every prefix whose coins all differ from measure ${e}, and gives the bits of the one that is left.`,
  reading: 'function',
  *compute(place, machine) {
    const bias = yield* massWithin(machine, e, STRING_ONE, Infinity);
    let ball = Ball.ALL;
    let bit = -1;
    while (ball.length <= place) {
      bit = bias ? [0, 1].findIndex((each) => !ball.after(each).excludes([1], bias)) : -1;
      if (bit < 0) return undefined;
      ball = ball.after(bit);
      yield;
    }
    return (yield* witnessOutside(machine, e, ball, STRINGS_PER_BIT * ball.length, Infinity)) === undefined
      ? bit
      : undefined;
  },
}));
