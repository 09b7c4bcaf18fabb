import { PAUSE, type Learner, type LearnerState, type Machine, type Work } from '../../../kit/mathematics';
import { STEPS_PER_STAGE, type Question } from './oracle';

/** A past conjecture, made on datum `since`, and how many of the data it has been seen to contain. */
export interface Past {
  readonly index: number;
  readonly since: number;
  readonly holds: number;
}

/** Names the earliest of a learner's conjectures that contains the data, with step-bounded answers in place of K. */
export class EarliestCoverMind implements LearnerState {
  readonly data: number[] = [];
  readonly past: Past[] = [];
  private readonly known = new Set<number>();
  private readonly inner: LearnerState;

  /** `asked` is told each question to K, and its present answer. */
  constructor(
    learner: Learner,
    private readonly machine: Machine,
    private readonly asked?: (question: Question, halts: boolean) => void,
  ) {
    this.inner = learner.start(machine);
  }

  *next(datum: number): Work<number> {
    const latest = yield* this.listen(datum);
    return (yield* this.earliest()) ?? latest;
  }

  *listen(datum: number): Work<number> {
    const since = this.data.push(datum) - 1;
    const index = yield* this.inner.next(datum);
    if (!this.known.has(index)) this.past.push({ index, since, holds: 0 });
    this.known.add(index);
    return index;
  }

  *earliest(): Work<number | undefined> {
    const { data, past } = this;
    for (const [k, before] of past.entries()) {
      let { holds } = before;
      while (holds < data.length && (yield* this.contains(before.index, data[holds]))) holds++;
      if (holds > before.holds) past[k] = { ...before, holds };
      if (holds === data.length) return before.index;
    }
    return undefined;
  }

  private *contains(index: number, x: number): Work<boolean> {
    if (x === PAUSE) return true;
    const isMember = (yield* this.machine.phi(index, x, STEPS_PER_STAGE * this.data.length)) !== undefined;
    this.asked?.([index, x], isMember);
    return isMember;
  }
}

export const earliestCover = (learner: Learner): Learner => ({
  key: `earliestCover(${learner.key})`,
  start: (machine) => new EarliestCoverMind(learner, machine),
});
