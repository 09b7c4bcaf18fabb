import { STEPS, type Learner } from '../../../kit/mathematics';
import { fromUpperBound } from '../upper-bound-suffices/learner';

/** The largest conjecture so far. */
export class Ceiling {
  maximum = -1;

  /** The bound to output: 0 if the maximum has just risen, and otherwise the maximum. */
  pass(conjecture: number): number {
    if (conjecture <= this.maximum) return this.maximum;
    this.maximum = conjecture;
    return 0;
  }
}

/** Theorem 18. The outputs are upper bounds, not hypotheses: `fromUpperBound` makes them so. */
export function toUpperBound(vacillatory: Learner): Learner {
  return {
    key: `toUpperBound(${vacillatory.key})`,
    start(machine) {
      const [mind, ceiling] = [vacillatory.start(machine), new Ceiling()];
      return {
        *next(datum) {
          return ceiling.pass(yield* mind.next(datum));
        },
      };
    },
  };
}

/** Theorem 18, then Theorem 17. */
export const vacToConfident = (vacillatory: Learner, steps = STEPS): Learner =>
  fromUpperBound(toUpperBound(vacillatory), steps);
