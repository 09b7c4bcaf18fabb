import { Exhausted, pair, type Nat } from '../../../kit/mathematics';
import { grouped, numeral } from '../../../kit/words';

/** Up to here `pair` and `unpair` are exact. */
export const LARGEST_PART = 10_000_000;

export function codeOf(x: number, y: Nat): number {
  if (x <= LARGEST_PART && y <= LARGEST_PART) return pair(x, Number(y));
  throw new Exhausted(
    `The value at ${x} is ${numeral(y)}. The parts of a pair may be at most ${grouped(LARGEST_PART)}.`,
  );
}
