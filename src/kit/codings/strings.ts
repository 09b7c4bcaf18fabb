// The numberings of finite strings that constructions search through.
import type { Nat } from '../../core/numbers';
import { wordNumbered } from '../../core/texts/spelling';

/** Every nonempty list of naturals, once: the lengths of the runs of zeros after the ones of n + 1 in binary. */
export const listNumbered = (n: Nat): number[] =>
  wordNumbered(n)
    .split('1')
    .map((zeros) => zeros.length);

/** The binary string at place n of the list ε, 0, 1, 00, 01, …. */
export const bitsNumbered = (n: Nat): number[] => Array.from(wordNumbered(n), Number);
