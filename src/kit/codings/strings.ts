// The numberings of finite strings that constructions search through.
import { narrow } from '../../core/numbers';
import type { Nat } from '../../core/numbers';

const binary = (n: Nat): string => (typeof n === 'number' ? n + 1 : n + 1n).toString(2);

/** Every nonempty list of naturals, once: the lengths of the runs of zeros after the ones of n + 1 in binary. */
export const listNumbered = (n: Nat): number[] =>
  binary(n)
    .split('1')
    .slice(1)
    .map((zeros) => zeros.length);

/** The binary string at place n of the list ε, 0, 1, 00, 01, …. */
export const bitsNumbered = (n: Nat): number[] => Array.from(binary(n).slice(1), Number);

/** Undoes `bitsNumbered`, for bits written as "0110". */
export const numberOfBits = (bits: string): Nat =>
  bits.length < 52 ? parseInt(`1${bits}`, 2) - 1 : narrow(BigInt(`0b1${bits}`) - 1n);
