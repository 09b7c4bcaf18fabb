import type { Examiner, Ledger, Sequence, Work } from '../../../kit/mathematics';

export const TRIES_PER_STAGE = 16;

/** The nonempty strings of numbers, for ranks from 1: in binary, each 1 starts a value and the 0s after it count it up. */
export const stringOfRank = (rank: number): number[] =>
  rank
    .toString(2)
    .split('1')
    .slice(1)
    .map((zeros) => zeros.length);

/** One of the two functions, with its search for a way back to the guess. */
export class Twin {
  /** How many extensions the present search has tried. */
  tried = 0;
  found: Sequence | undefined;

  constructor(
    readonly own: Ledger & { index: number },
    public values: Sequence,
  ) {
    this.extend(values);
  }

  /** Tries one stage’s extensions, unless one is found. */
  *search(opponent: Examiner, guess: number): Work {
    for (let left = TRIES_PER_STAGE; left > 0 && !this.found; left--) {
      const candidate = this.values.concat(stringOfRank(++this.tried));
      if ((yield* opponent.ask(candidate)) === guess) this.found = candidate;
    }
  }

  /** Takes the extension found, and pads it with ones to that length. */
  advance(length: number): void {
    let values = this.found!;
    while (values.length < length) values = values.append(1);
    this.extend(values);
    [this.tried, this.found] = [0, undefined];
  }

  private extend(values: Sequence): void {
    for (let x = this.own.size; x < values.length; x++) this.own.write(x, values.at(x));
    this.values = values;
  }
}
