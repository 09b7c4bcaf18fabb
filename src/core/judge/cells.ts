// Single places, for charts. These get a fixed number of steps, and say so where that is too few.
import type { Look } from '../trace/look';
import type { Answer } from '../trace/observer';
import type { Mark, Standard } from './truth';

export interface PlaceComparison {
  /** Undefined if the target is unknown at this place. */
  mark: Mark | undefined;
  mine: Answer;
  theirs: Answer;
}

/** φ_e against the target at x. */
export function cellAt(
  look: Look,
  standard: Standard,
  e: number,
  x: number,
  steps = look.observer.chartSteps,
): PlaceComparison {
  const { judge, observer } = look;
  const truth = judge.truth(observer, standard);
  const limit = { steps, effort: Infinity };
  const mine = truth.mine(observer, judge.dossier(observer, truth, e).hypothesis, x, limit).answer;
  const theirs = targetAt(look, standard, x, steps);
  return { mine, theirs, mark: !truth.target && theirs === undefined ? undefined : truth.mark(mine, theirs) };
}

/** The target at x: from its description, from the tape, or by running it. */
export function targetAt(
  look: Look,
  standard: Standard,
  x: number,
  steps = look.observer.chartSteps,
): Answer {
  const truth = look.judge.truth(look.observer, standard);
  if (!truth.maySpeakOf(x, look.step)) return undefined;
  return truth.theirs(look.observer, x, { steps, effort: Infinity }).answer;
}
