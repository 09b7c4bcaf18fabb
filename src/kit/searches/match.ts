import type { Work } from '../../core/machine/computation';
import type { Machine } from '../../core/machine/term';
import type { Sequence } from '../../core/machine/sequence';

/** How far φ_e has been seen to reproduce a growing string. No place is checked twice. */
export class Match {
  /** φ_e gives the first `length` values. */
  length = 0;
  /** φ_e gives another value at the place `length`. */
  wrong = false;

  constructor(
    private readonly machine: Machine,
    readonly index: number,
  ) {}

  /** Gives each place below `end` that many steps, and returns whether all of them match. */
  *reaches(
    data: Pick<Sequence, 'length' | 'at'> | readonly number[],
    steps: number,
    end = data.length,
  ): Work<boolean> {
    while (!this.wrong && this.length < end) {
      const value = yield* this.machine.phi(this.index, this.length, steps);
      if (value === undefined) break;
      if (value === data.at(this.length)) this.length++;
      else this.wrong = true;
    }
    return this.length >= end;
  }
}

/** One `Match` for each index asked about, all against the same growing string. */
export class Matches {
  private readonly known = new Map<number, Match>();

  constructor(private readonly machine: Machine) {}

  of(index: number): Match {
    if (!this.known.has(index)) this.known.set(index, new Match(this.machine, index));
    return this.known.get(index)!;
  }
}
