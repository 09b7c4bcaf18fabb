import { aside, asLearner, conjecture, OPPONENT, step, STEPS } from '../../../kit/mathematics';
import type { Learner, OnText } from '../../../kit/mathematics';
import { choiceMade, RaceBelowBound, roundEnded } from '../lib/upper-bound/race';

/** Reads each output d of M as a bound, and names the least index up to d that is still setting records. */
export function* learner({ text, machine }: OnText, bounding: Learner, steps: number) {
  const M = bounding.start(machine);
  const race = new RaceBelowBound(machine, steps);
  for (;;) {
    const datum = yield* text.next();
    const d = yield* M.next(datum);
    yield conjecture(d, OPPONENT);
    const round = yield* race.round(datum, d);
    const { records, chosen: k, choices, index } = round;
    yield aside('records', round);
    yield step('bound', { d, rivals: records.length });

    yield choiceMade(round);
    yield step('choose', { k, record: records.at(k) });

    yield roundEnded(round);
    yield conjecture(index);
    yield step('output', { d, t: choices.below(k), index });
  }
}

/** Theorem 17: a confident partial learner from one whose recurring output only bounds a correct index. */
export const fromUpperBound = (bounding: Learner, steps = STEPS): Learner =>
  asLearner(`fromUpperBound(${bounding.key}, ${steps})`, learner, bounding, steps);
