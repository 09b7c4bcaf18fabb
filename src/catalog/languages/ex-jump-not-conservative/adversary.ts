import type { Work } from '../../../kit/mathematics';
import type { Commitment } from './commitment';

/** The conjecture k has been seen to hold more of {e} ⊕ ℕ, and so the holes of all larger k are filled. */
export interface Gain {
  k: number;
  filled: number[];
}

/** Builds W_e so that it is cofinite, with a hole above the first k at which a learner covers {e} ⊕ ℕ. */
export class HoleKeeper {
  /** Entry k is h_k, which exceeds k. */
  readonly holes: number[] = [];
  /** The numbers from 1 to this one have been holes. Those that no longer are belong to W_e. */
  top = 0;
  private readonly records: number[] = [];

  constructor(private readonly commitment: Commitment) {}

  *next(): Work<Gain | undefined> {
    const { commitment, holes, records } = this;
    yield* commitment.read();
    holes.push(++this.top);
    for (const [k, hole] of holes.entries()) {
      const covered = yield* commitment.covered(k, this.top + 1);
      if (covered <= Math.max(hole, records[k] ?? 0)) continue;
      records[k] = covered;
      return { k, filled: holes.splice(k + 1) };
    }
    return undefined;
  }
}
