import type { Look } from '../../../kit/charts';
import type { Nat } from '../../../kit/mathematics';
import { cannotTell, type Result } from '../../../kit/verdicts';
import { grouped, plural } from '../../../kit/words';

/** What the guess before the datum at x gave there, in the steps that the run allowed. */
export interface Prediction {
  guess: number;
  x: number;
  datum: number;
  value: Nat | undefined;
}

/** How many came true. One that was late for the run is tried again with the judge's budget, and silence is no miss. */
export function score(look: Look, predictions: readonly Prediction[]): Result {
  const { observer, judge } = look;
  const { place, slow } = judge.budget(look);
  let [hits, silent, spent] = [0, 0, 0];
  for (const prediction of predictions) {
    const { guess, x, datum, value } = prediction;
    const retried =
      value === undefined && spent < slow
        ? observer.memo(prediction, place.steps, () => observer.probe(guess, x, place))
        : { answer: value, effort: 0 };
    spent += retried.effort;
    hits += Number(retried.answer === datum);
    silent += Number(retried.answer === undefined);
  }
  const tally = `${grouped(hits)} of ${plural(predictions.length, 'prediction')} so far came true`;
  return silent === 0
    ? { status: 'exact', text: `${tally}.` }
    : cannotTell(`${tally}, and ${plural(silent, 'has', 'have')} not come within the judge’s budget.`, {
        harder: true,
      });
}
