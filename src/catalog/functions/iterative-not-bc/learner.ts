import { readAlong, type OnText } from '../../../kit/mathematics';
import { iterative } from '../lib/iterative';

/** Outputs the value that it has just read. So an index recurs just if it recurs as a value. */
export const echoLearner = iterative('echo', function* (_last, _x, y) {
  return y;
});

export const learner = (given: OnText) => readAlong(given, echoLearner, 'echo');
