import { Listing, naturals, PAUSE, PeriodicSet, upTo } from '../../../kit/mathematics';
import type { LearnerState, Machine, Work } from '../../../kit/mathematics';
import { tagged, withExtras } from '../lib/tagged-sets';

/** What K′ is asked about W_e. */
export interface Facts {
  /** The least x with (x, ∞) ⊆ W_e, if there is one. `n` is the number of data read. */
  lastHole(n: number): Work<number | undefined>;
  has(z: number): boolean;
}

export const declared = (set: PeriodicSet): Facts => ({
  *lastHole() {
    return set.isCofinite ? (set.exceptions.at(-1) ?? 0) : undefined;
  },
  has: (z) => set.has(z),
});

/** Takes W_e to be cofinite if it has listed the whole upper half of a growing window. */
export function approximated(machine: Machine, e: number, steps: number): Facts {
  const listing = new Listing(machine, e);
  return {
    *lastHole(n) {
      yield* listing.fresh(n * steps);
      const window = 4 + Math.floor(4 * Math.sqrt(n));
      const last = upTo(window).findLast((z) => !listing.has(z)) ?? 0;
      return 2 * last < window ? last : undefined;
    },
    has: (z) => listing.has(z),
  };
}

/** The Ex[K′] learner, once it has read e. It is given the odd data 2z + 1 as z. */
export class JumpMind implements LearnerState {
  lastHole: number | undefined;
  private readonly seen = new Set<number>();
  private read = 0;

  constructor(
    private readonly machine: Machine,
    private readonly e: number,
    private readonly facts: Facts,
  ) {}

  *next(z: number): Work<number> {
    const { machine, e, facts, seen } = this;
    if (z !== PAUSE) seen.add(z);
    const x = (this.lastHole = yield* facts.lastHole(++this.read));
    if (x === undefined || x >= this.read) return machine.claim(tagged(e, machine.claim(naturals())));
    yield x;
    const extras = upTo(x + 1).filter((y) => seen.has(y) && !facts.has(y));
    return machine.claim(tagged(e, machine.claim(withExtras(e, PeriodicSet.finite(extras)))));
  }
}
