import { finite, Listing, naturals, upTo } from '../../../kit/mathematics';
import type { Machine, PeriodicSet, Work } from '../../../kit/mathematics';
import { tagged, withExtras } from '../lib/tagged-sets';

/** What K′ is asked about W_e. */
export interface JumpOracle {
  /** The least x with (x, ∞) ⊆ W_e, if there is one. `n` is the number of data read. */
  lastHole(n: number): Work<number | undefined>;
  has(z: number): boolean;
}

export const declared = (set: PeriodicSet): JumpOracle => ({
  *lastHole() {
    return set.isCofinite ? (set.exceptions.at(-1) ?? 0) : undefined;
  },
  has: (z) => set.has(z),
});

/** Takes W_e to be cofinite if it has listed the whole upper half of a growing window. */
export function approximated(machine: Machine, e: number, steps: number): JumpOracle {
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

/** The Ex[K′] learner, once it has read e and then `read` data. `seen` holds z for each datum 2z + 1. */
export function* jumpGuess(
  machine: Machine,
  e: number,
  oracle: JumpOracle,
  seen: ReadonlySet<number>,
  read: number,
) {
  const lastHole = yield* oracle.lastHole(read);
  let half = naturals();
  if (lastHole !== undefined && lastHole < read) {
    yield lastHole;
    const filled = upTo(lastHole + 1).filter((z) => seen.has(z) && !oracle.has(z));
    half = withExtras(e, finite(filled));
  }
  return { lastHole, guess: machine.claim(tagged(e, machine.claim(half))) };
}
