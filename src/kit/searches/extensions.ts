import { PAUSE } from '../../core/machine/sequence';
import type { Sequence } from '../../core/machine/sequence';
import { unpair, upTo } from '../../core/numbers';
import { listNumbered } from '../codings/strings';

/** The part of a set that is known so far, in a fixed order. */
export interface Alphabet {
  readonly size: number;
  at(i: number): number;
}

export const alphabetOf = (members: readonly number[]): Alphabet => ({
  size: members.length,
  at: (i) => members[i],
});

/** The k-th string over the pause and the alphabet. */
export const stringOver = (alphabet: Alphabet, k: number): number[] =>
  listNumbered(k).map((i) => (i > 0 && i <= alphabet.size ? alphabet.at(i - 1) : PAUSE));

/**
 * Tries the continuations τ behind "for all strings τ over L". Every string comes up infinitely often. In plain
 * order a useful one would take ages, so most turns go to single members, runs of members and runs of pauses.
 */
export class Probes {
  private turn = 0;
  private singles = 0;

  next(alphabet: Alphabet): number[] {
    const item = (i: number) => (i < alphabet.size ? alphabet.at(i) : PAUSE);
    const [round, kind] = [Math.floor(this.turn / 4), this.turn++ % 4];
    const length = 1 + Math.min(round, Math.floor(4 * Math.sqrt(round)));
    if (kind === 0 && this.singles < alphabet.size) return [item(this.singles++)];
    if (kind <= 1) return upTo(2 * length).map(item);
    if (kind === 2) return upTo(length).map(() => PAUSE);
    return stringOver(alphabet, unpair(round)[1]);
  }
}

/** The first members that are not among `data`. */
export function missing(alphabet: Alphabet, data: Iterable<number>, most: number): number[] {
  const [seen, found] = [new Set(data), [] as number[]];
  for (let i = 0; i < alphabet.size && found.length < most; i++)
    if (!seen.has(alphabet.at(i))) found.push(alphabet.at(i));
  return found;
}

/** σ and the first member that it lacks. Ending every extension so makes their limit a text for the set. */
export const advanced = (string: Sequence, alphabet: Alphabet): Sequence =>
  string.append(missing(alphabet, string.items(), 1)[0] ?? PAUSE);
