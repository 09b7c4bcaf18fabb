// Reading a set spells out its numbers before any run has begun, so one field may ask for only so many.
import { InputError } from '../errors';
import { grouped } from '../notation';

const MOST_HANDLED = 10_000_000;

let left: number | undefined;

/** Reads a field. The fields within it share its allowance. */
export function withAllowance<T>(read: () => T): T {
  if (left !== undefined) return read();
  left = MOST_HANDLED;
  try {
    return read();
  } finally {
    left = undefined;
  }
}

/** Pays for numbers before they are listed or combined. A refusal points at that stretch of the text. */
export function handle(numbers: number, from: number, to: number): void {
  if (left !== undefined && (left -= numbers) < 0)
    throw new InputError(
      `Up to here, the sets of this field list and combine more than ${grouped(MOST_HANDLED)} numbers. Write a long range as a condition, such as {x : 1 <= x <= 200000}.`,
      from,
      to,
    );
}
