// Learners whose only memory is their last guess.
import type { Learner, LearnerState, Machine, Work } from '../../../kit/mathematics';

/** M(last, ⟨x, y⟩). `last` is undefined before the first guess. It may be partial. */
export type Update = (last: number | undefined, x: number, y: number, machine: Machine) => Work<number>;

/** It is a `Learner` too, so it can go wherever one can. */
export interface IterativeLearner extends Learner {
  readonly update: Update;
}

export function iterative(key: string, update: Update): IterativeLearner {
  const state = (machine: Machine, x: number, last?: number): LearnerState => ({
    *next(y) {
      last = yield* update(last, x++, y, machine);
      return last;
    },
    *copy() {
      return state(machine, x, last);
    },
  });
  return { key, update, start: (machine) => state(machine, 0) };
}
