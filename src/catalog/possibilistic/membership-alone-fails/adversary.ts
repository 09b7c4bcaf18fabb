import { END_OF_STAGE, step, type Machine, type Work, type Workspace } from '../../../kit/mathematics';
import { DEEPEST, shortestBetween, UNIT, type LongDecimal } from './long-decimals';

/** A query about a degree, or with `stop` the final output. Nothing if it has more digits than are followed. */
export type DegreeLearner = (
  machine: Machine,
  answers: boolean[],
) => Work<{ stop: boolean; degree: LongDecimal } | undefined>;

/** Answers for the degree `low`. Any degree between it and `high`, the least one denied, would have answered alike. */
export function* adversary({ machine }: Workspace, learner: DegreeLearner, low: LongDecimal) {
  let high = UNIT;
  let twin = shortestBetween(low, high);
  yield step('start', { low, high, twin });
  yield END_OF_STAGE;

  for (const answers: boolean[] = []; ; yield END_OF_STAGE) {
    const reply = yield* learner(machine, answers);
    if (!reply)
      return `The learner has named a degree with more than ${DEEPEST} digits, which is as far as the duel is followed.`;
    const { stop, degree } = reply;
    if (stop) {
      yield step('stop', { output: degree, missed: degree === low ? twin : low, answers: answers.length });
      yield END_OF_STAGE;
      return 'The learner has stopped, and has lost.';
    }

    const held = degree <= low;
    answers.push(held);
    const narrows = !held && degree < high;
    yield step('answer', { degree, held, high, narrows, answers: answers.length });

    if (narrows) high = degree;
    twin = shortestBetween(low, high);
    yield step('gap', { high, twin, narrows });
  }
}
