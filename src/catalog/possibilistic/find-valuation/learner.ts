import { END_OF_STAGE, step, type InDialogue } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import type { HornClause } from '../lib/horn';
import { bisection } from '../lib/learners/bisection';
import type { Teacher } from '../lib/teachers';

export function* learner({ teacher, asked }: InDialogue<Teacher>, clause: HornClause, digits: number) {
  const value = yield* bisection(teacher, clause, digits);
  yield step('result', { value, digits });
  yield END_OF_STAGE;
  return `One grid point is left, after ${plural(asked.membership, 'query', 'queries')}.`;
}
