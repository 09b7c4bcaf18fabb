import { InputError } from '../../../kit/parsing';
import { shortened } from '../../../kit/words';

/** A decimal in [0, 1], as a whole number of 10⁻¹⁵ths. All such numbers are exact in a double. */
export type Degree = number;

const PLACES = 15;
export const ONE: Degree = 10 ** PLACES;

/** Fewer than fit, so that an awkward teacher has digits to spare. */
export const MOST_DIGITS = 12;

/** 10⁻ᵖ, the spacing of the grid with p digits. */
export const gridStep = (digits: number): Degree => 10 ** (PLACES - digits);

export const truncated = (degree: Degree, digits: number): Degree => degree - (degree % gridStep(digits));

export const decimal = (degree: Degree): string =>
  degree % ONE === 0 ? String(degree / ONE) : `0.${String(degree).padStart(PLACES, '0').replace(/0+$/, '')}`;

/** The digits needed to write them all, and at least one. */
export const precision = (degrees: readonly Degree[]): number =>
  Math.max(1, ...degrees.map((degree) => decimal(degree).length - 2));

/** How a degree may be typed: 0.7, .7, 0,7, 70% or 7e-1. A % that stands apart before a word starts a comment. */
export const NUMERAL = /[+\-−]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][+-]?\d{1,3})?(?:%|\s+%(?!\s*\p{L}))?/u;

/** Reads a degree in (0, 1], digit by digit. `from` is its place, for messages. */
export function parseDegree(typed: string, from = 0): Degree {
  const refuse = (why: string): never => {
    throw new InputError(why, from, from + typed.length);
  };
  const numeral = typed.trim();
  if (NUMERAL.exec(numeral)?.[0] !== numeral) refuse('Write a decimal, such as 0.25.');
  const [, sign, whole, part, exponent = '0', percent] =
    /^(\D??)(\d*)[.,]?(\d*)(?:e([+-]?\d+))?\s*(%)?$/i.exec(numeral)!;
  const digits = (whole + part).replace(/0+$/, '');
  const places = digits.length - whole.length - Number(exponent) + (percent ? 2 : 0);
  const significant = digits.replace(/^0+/, '');
  const isOne = significant === '1' && places === 0;
  if (/[-−]/.test(sign) || !significant || (significant.length > places && !isOne))
    refuse(`${shortened(numeral, 24)} is outside (0, 1]: it must be above 0 and at most 1.`);
  if (places > MOST_DIGITS) refuse(`At most ${MOST_DIGITS} digits may follow the decimal point.`);
  return Number(significant) * gridStep(places);
}
