import { Examiner } from '../../core/learning/learner';
import type { LearnerState } from '../../core/learning/learner';
import { Computation, Halting } from '../../core/machine/computation';
import type { Work } from '../../core/machine/computation';
import type { Sequence } from '../../core/machine/sequence';
import { ANSWERED, conjecture, END_OF_STAGE, offer, OPPONENT, step } from './move';
import type { Workspace } from './workspace';

/** The machine steps that one stage gives to one question. */
export const PATIENCE = 100_000;

/** Does work that may never end. After each `PATIENCE` steps without a result, the moves of `meanwhile` are made. */
export function* patiently<Result, Made>(work: Work<Result>, meanwhile: (steps: number) => Iterable<Made>) {
  const answer = new Computation(work);
  for (let steps = PATIENCE; ; steps += PATIENCE) {
    yield new Halting(answer, steps);
    if (answer.fault) throw answer.fault;
    if (answer.haltedAt <= steps) return answer.result as Result;
    yield* meanwhile(steps);
  }
}

/** The opponent has not answered on that input within so many steps. */
export interface Silence {
  input: Sequence;
  steps: number;
}

/** The learner that an adversary works against. `ask` puts any string to it, and shows nothing. */
export class Opponent extends Examiner {
  private state: LearnerState | undefined;

  /** Adds a datum to the adversary's one growing text, and returns the conjecture. Both are shown. */
  *read(datum: number, by = OPPONENT) {
    this.state ??= this.learner.start(this.machine);
    yield offer(datum);
    const guess = yield* this.state.next(datum);
    yield conjecture(guess, by);
    return guess;
  }

  /** For a proof in which silence is a case: stages go on passing, at its line `waiting`. */
  *askPatiently(input: Sequence, onward = false) {
    let waited = false;
    const guess = yield* patiently(this.ask(input, onward), (steps) => {
      waited = true;
      return [step<'waiting', Silence>('waiting', { input, steps }), END_OF_STAGE];
    });
    if (waited) yield ANSWERED;
    return guess;
  }
}

/** What an adversary is given. */
export interface InDuel extends Workspace {
  readonly opponent: Opponent;
}
