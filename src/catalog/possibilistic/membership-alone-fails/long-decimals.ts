import { tex } from '../../../kit/words';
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

export const writtenTex = (x: LongDecimal): string => written(x).replace('…', tex`\ldots `);

/** A shortest decimal strictly between the two. */
export function shortestBetween(low: LongDecimal, high: LongDecimal): LongDecimal {
  for (let spacing = UNIT / 10n; ; spacing /= 10n) {
    const next = low - (low % spacing) + spacing;
    if (next < high) return next;
  }
}
