import type { Followed, Look } from '../../../kit/charts';
import { OPPONENT, OWN, type FieldsOf } from '../../../kit/mathematics';
import { cannotTell, CONSISTENT, monitor, PARTIAL, unlessStalled } from '../../../kit/verdicts';
import type { Result, TextSource } from '../../../kit/verdicts';
import { grouped, plural, tex } from '../../../kit/words';
import { heldUp } from '../lib/held-up';
import type { construction } from './construction';

/** A datum, and what the guess before it gave at its place in the steps that the run allowed. */
type Prediction = FieldsOf<typeof construction, 'read'>;

/** How many came true. One that was late for the run is tried again with the judge's budget, and silence is no miss. */
function score(look: Look, predictions: readonly Prediction[]): Result {
  const { observer, judge } = look;
  const { place, slow } = judge.budget(look);
  let hits = 0;
  let silent = 0;
  let spent = 0;
  for (const prediction of predictions) {
    const { last, x, datum, predicted } = prediction;
    const retried =
      predicted === undefined && spent < slow
        ? observer.memo(prediction, place.steps, () => observer.probe(last!, x, place))
        : { answer: predicted, effort: 0 };
    spent += retried.effort;
    hits += Number(retried.answer === datum);
    silent += Number(retried.answer === undefined);
  }
  const count = `${grouped(hits)} of ${plural(predictions.length, 'prediction')} so far came true`;
  return silent === 0
    ? { status: 'exact', text: `${count}.` }
    : cannotTell(`${count}, and ${plural(silent, 'has', 'have')} not come within the judge’s budget.`, {
        harder: true,
      });
}

function watchScore(moves: Followed<typeof construction>, learner: string, title: string): void {
  const predictions: Prediction[] = [];
  const guesses = moves.outputs(learner);
  moves.on({ read: (read) => read.by === learner && read.x > 0 && predictions.push(read) });
  moves.run.watch((look) => {
    const made = guesses.outputs.lengthAt(look.step) - 1;
    return made > 0 ? { title, ...score(look, predictions.slice(0, made)) } : undefined;
  });
}

export function giveVerdicts(moves: Followed<typeof construction>, source: TextSource): void {
  const { run } = moves;
  const guesses = moves.outputs();
  const plan = moves.track({ start: (start) => start.plan });
  /** The place of φ_{r(e)} that the run is waiting for. */
  const awaited = moves.track({
    wait: ({ n }): number | undefined => n,
    agree: () => undefined,
    table: () => undefined,
  });
  watchScore(moves, OWN, 'the fixed point');
  watchScore(moves, OPPONENT, 'the ordinary learner');

  function stall(look: Look): Result | undefined {
    const x = awaited.at(look.step);
    if (x === undefined) return undefined;
    const call = tex`$\varphi_{r(e)}(${x})$`;
    return heldUp(look, plan.at()!, x, {
      silent: `${call} has not halted so far. If it never does, $r$ breaks the hypothesis.`,
      never: `${call} is undefined.`,
      because: 'So $r$ breaks the hypothesis.',
    });
  }
  // Its class is the one function φ_{r(e)}, and it keeps the guess r(e) for as long as the data fit that.
  const inClass = ({ step }: Look) =>
    guesses.indexAt(guesses.outputs.lengthAt(step) - 1) === plan.at() ? undefined : false;
  run.check(guesses, source, [CONSISTENT]);
  run.watch(unlessStalled(monitor(PARTIAL, guesses, source, { inClass }), stall));
}
