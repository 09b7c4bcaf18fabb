import { periodicSet, PeriodicSet } from '../../../kit/mathematics';
import type { LearnerState, Machine, Term, Work } from '../../../kit/mathematics';
import { named } from '../../../kit/parsing';
import { joinOf } from '../lib/tagged-sets';

/** W_e has the first index and {e} ⊕ ℕ the second: on the shelf, or in the duel as the first two to be claimed. */
export const E = 0;
export const WHOLE = 1;

/** {e} ⊕ ℕ, under that name. */
export const wholeSet = (e: number): Term => named(periodicSet(joinOf(e, PeriodicSet.ALL)), `{${e}} ⊕ ℕ`);

/** Feeds a learner 2e, 1, 3, 5, …, and measures how much of {e} ⊕ ℕ each of its conjectures holds. */
export class Commitment {
  /** Entry k is the conjecture after 2k + 1. */
  readonly conjectures: number[] = [];
  /** For each index, how many of 2e, 1, 3, … it has been seen to hold. */
  private readonly held = new Map<number, number>();

  constructor(
    private readonly machine: Machine,
    private readonly learner: LearnerState,
    private readonly e: number,
    private readonly steps: number,
  ) {}

  *read(): Work {
    const { conjectures, learner } = this;
    if (conjectures.length === 0) yield* learner.next(2 * this.e);
    conjectures.push(yield* learner.next(2 * conjectures.length + 1));
  }

  /** The largest n, up to `most`, such that conjecture k is seen to hold {e} ⊕ [0, n). It is −1 without 2e. */
  *covered(k: number, most: number): Work<number> {
    const index = this.conjectures[k];
    const steps = this.conjectures.length * this.steps;
    let n = this.held.get(index) ?? 0;
    while (
      n <= most &&
      (yield* this.machine.phi(index, n === 0 ? 2 * this.e : 2 * n - 1, steps)) !== undefined
    )
      n++;
    this.held.set(index, n);
    return Math.min(most, n - 1);
  }

  /** A stage approximation to the first k at which the learner names a superset of {e} ⊕ ℕ. */
  *first(): Work<number | undefined> {
    const margin = 1 + Math.ceil(Math.sqrt(this.conjectures.length));
    for (const k of this.conjectures.keys())
      if ((yield* this.covered(k, k + margin)) === k + margin) return k;
    return undefined;
  }
}
