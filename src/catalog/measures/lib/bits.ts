import { narrow, type Nat } from '../../../kit/mathematics';
import { listed } from '../../../kit/words';

/** The x-th bit string in length-lexicographic order: ε, 0, 1, 00, …. */
export const stringAt = (x: Nat): number[] => Array.from((BigInt(x) + 1n).toString(2).slice(1), Number);

export const numberOf = (bits: readonly number[]): Nat => narrow(BigInt(`0b1${bits.join('')}`) - 1n);

export const spelled = (bits: readonly number[]): string =>
  bits.length === 0 ? 'ε' : listed(bits.length, (i) => String(bits[i]), 14, '');

export const notABit = (value: number): string =>
  `A real has only the bits 0 and 1, and this one has ${value}`;
