// Claim 14 in miniature: a few sparse non-members a_0 < a_1 < … of W_e, and a learner on the sets that lack them.
import { RecurringIndex } from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Work } from '../../../kit/mathematics';

const MOST_HOLES = 3;

/** Numbers below `reach` that are not known to be members, each more than twice the one before. */
export function sparseHoles(isMember: (x: number) => boolean, reach: number): number[] {
  const holes = [];
  for (let x = 0; x < reach && holes.length < MOST_HOLES; x++) {
    if (isMember(x)) continue;
    holes.push(x);
    x = 2 * x + 1;
  }
  return holes;
}

/** A learner on the ascending text for {e} ⊕ (ℕ − holes). */
export class Trial {
  private readonly mind: LearnerState;
  /** Only the outputs after the last hole count, since before it the text is also one for a larger set. */
  private readonly returns = new RecurringIndex();
  private next = -1;

  constructor(
    learner: Learner,
    machine: Machine,
    private readonly e: number,
    readonly holes: readonly number[],
  ) {
    this.mind = learner.start(machine);
  }

  /** The index that seems to recur. */
  get recurring(): number | undefined {
    return this.returns.least;
  }

  /** Whether the text is far enough past the last hole for an index to recur there. */
  get isPastHoles(): boolean {
    return this.next > 1.5 * this.holes.at(-1)! + 4;
  }

  *read(): Work {
    while (this.holes.includes(this.next)) this.next++;
    const x = this.next++;
    const index = yield* this.mind.next(x < 0 ? 2 * this.e : 2 * x + 1);
    if (x > this.holes.at(-1)!) this.returns.add(index);
  }
}
