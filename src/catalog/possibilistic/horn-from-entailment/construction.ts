import { END_OF_STAGE, step, type InDialogue } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { ONE } from '../lib/degrees';
import { compare } from '../lib/distributions';
import { certain } from '../lib/horn';
import { HornLearner } from '../lib/learners/horn-learner';
import type { Target } from '../lib/target';
import { atDegree, type Teacher } from '../lib/teachers';

/** The learner is told the signature. The rest of the target serves only to check the result. */
export function* construction({ teacher }: InDialogue<Teacher>, { signature, layers }: Target) {
  const learner = new HornLearner(atDegree(teacher, ONE), signature);
  for (; ; yield END_OF_STAGE) {
    const example = teacher.equivalence(certain(learner.clauses));
    if (!example) break;
    yield step('ask', { signature, example });
    yield* learner.feed(example);
  }
  yield* compare(layers, certain(learner.clauses), signature);
  yield step('ask', { signature, example: undefined });
  yield END_OF_STAGE;
  return `The teacher accepts the list of ${plural(learner.clauses.length, 'body', 'bodies')}.`;
}
