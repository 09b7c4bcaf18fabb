import { asLearner, conjecture, OPPONENT, step, type Learner, type OnText } from '../../../kit/mathematics';
import { RaceBelowBound } from '../lib/upper-bound/race';

/** The bound after M's guess, given the maximum of those before: 0 if that has just risen, and otherwise the maximum. */
const boundAfter = (guess: number, maximum: number): number => (guess > maximum ? 0 : maximum);

/** Bounds a correct index by the maximum of M's conjectures, and hands the bound to Theorem 17. */
export function* learner({ text, machine }: OnText, vacillatory: Learner, steps: number) {
  const M = vacillatory.start(machine);
  const race = new RaceBelowBound(machine, steps);
  for (let maximum = -1; ;) {
    const datum = yield* text.next();
    const guess = yield* M.next(datum);
    yield conjecture(guess, OPPONENT);
    const bound = boundAfter(guess, maximum);
    yield guess > maximum ? step('rise', { guess }) : step('stay', { guess, maximum });
    maximum = Math.max(maximum, guess);

    const { chosen, index } = yield* race.outputBelow(datum, bound);
    yield step('race', { bound, chosen, index });
  }
}

function* bounds({ text, machine }: OnText, vacillatory: Learner) {
  const M = vacillatory.start(machine);
  for (let maximum = -1; ;) {
    const guess = yield* M.next(yield* text.next());
    yield conjecture(boundAfter(guess, maximum));
    maximum = Math.max(maximum, guess);
  }
}

/** Theorem 18 without Theorem 17. The outputs are upper bounds, not hypotheses. */
export const toUpperBound = (vacillatory: Learner): Learner =>
  asLearner(`toUpperBound(${vacillatory.key})`, bounds, vacillatory);
