import { Fault, numberOfBits, upTo, type Nat } from '../../../kit/mathematics';
import { listed } from '../../../kit/words';

export const placeOfString = (bits: readonly number[]): Nat => numberOfBits(bits.join(''));

export const bitsName = (bits: readonly number[]): string =>
  bits.length === 0 ? 'ε' : listed(bits.length, (i) => String(bits[i]), 14, '');

/** 000…, 111… and 0101… at that length: the long strings on which a measure is tried. */
export const regularStrings = (length: number): number[][] =>
  [[0], [1], [0, 1]].map((cycle) => upTo(length).map((i) => cycle[i % cycle.length]));

/** A value of a real, which must be a bit. */
export function asBit(value: Nat | undefined): number {
  if (value === 0 || value === 1) return value;
  throw new Fault(`A real has only the bits 0 and 1, and this one has ${Number(value)}`);
}
