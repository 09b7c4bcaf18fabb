// Sets of words over 0 and 1, as programs.
import { numberOfBits, wordNumbered } from '../../../../kit/mathematics';
import type { Ledger, Machine, Nat, Work } from '../../../../kit/mathematics';

/** A word as it is shown. */
export const wordName = (word: string): string => word || 'ε';

/** By length, and then by the alphabet. */
export const byLength = (u: string, v: string): number =>
  u.length - v.length || Number(u > v) - Number(u < v);

/** The program that halts on the numbers of just those words. */
export function acceptor(has: (word: string, machine: Machine) => Work<boolean>) {
  const decides = (x: Nat, machine: Machine) => has(wordNumbered(x), machine);
  return {
    reading: 'set' as const,
    decides,
    *compute(x: Nat, machine: Machine): Work<number | undefined> {
      return (yield* decides(x, machine)) ? 0 : undefined;
    },
  };
}

/** The program that lists those words, which come in order. Undefined is a step of work. */
export function lister(words: () => Iterable<string | undefined>) {
  function* ascending(): Generator<Nat | undefined, void> {
    for (const word of words()) yield word === undefined ? word : numberOfBits(word);
  }
  return {
    ascending,
    *enumerate(ledger: Ledger): Work {
      for (const x of ascending()) {
        if (x !== undefined) ledger.write(x);
        yield;
      }
    },
  };
}

/** "{ε, 0, 00, …}" from the first few. */
export function firstWords(words: Iterable<string | undefined>, most: number): string {
  const first: string[] = [];
  for (const word of words)
    if (word !== undefined && first.push(first.length < most ? wordName(word) : '…') > most) break;
  return first.length === 0 ? '∅' : `{${first.join(', ')}}`;
}
