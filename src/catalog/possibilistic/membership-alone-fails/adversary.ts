import { decimal, type Degree } from '../lib/degrees';

/** The most digits in a learner's query. */
export const DEEPEST = 200;
const PLACES = DEEPEST + 1;

/** A decimal as a whole number of 10⁻²⁰¹ths: this duel needs far more digits than a theory may have. */
export type LongDecimal = bigint;

export const longDecimal = (n: bigint, digits: number): LongDecimal => n * 10n ** BigInt(PLACES - digits);

export const UNIT = longDecimal(1n, 0);

export function lengthened(degree: Degree): LongDecimal {
  const digits = decimal(degree).slice(2);
  return longDecimal(BigInt(digits), digits.length);
}

const digitsOf = (x: LongDecimal) => (x % UNIT).toString().padStart(PLACES, '0').replace(/0+$/, '');

export const lengthOf = (x: LongDecimal): number => digitsOf(x).length;

/** With the middle of a long one left out. */
export function written(x: LongDecimal): string {
  const digits = digitsOf(x);
  if (!digits) return String(x / UNIT);
  return digits.length <= 12 ? `0.${digits}` : `0.${digits.slice(0, 5)}…${digits.slice(-3)}`;
}

/** Answers for the degree `low`, and keeps track of the other degrees that would have answered alike. */
export class Adversary {
  /** The least degree that has been denied, or 1. */
  high = UNIT;

  constructor(readonly low: LongDecimal) {}

  answer(degree: LongDecimal): boolean {
    if (degree > this.low && degree < this.high) this.high = degree;
    return degree <= this.low;
  }

  /** A shortest decimal strictly inside the gap. */
  twin(): LongDecimal {
    for (let step = UNIT / 10n; ; step /= 10n) {
      const next = this.low - (this.low % step) + step;
      if (next < this.high) return next;
    }
  }
}
