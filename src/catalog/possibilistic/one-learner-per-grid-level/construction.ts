import { END_OF_STAGE, step, type InDialogue } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { gridStep, ONE } from '../lib/degrees';
import { compare } from '../lib/distributions';
import type { HornClause, Layers } from '../lib/horn';
import { learnSmallBodies, smallBodies, type TargetLimits } from '../lib/learners/small-bodies-learner';
import type { Target } from '../lib/target';
import { atDegree, type Teacher } from '../lib/teachers';

const alike = (a: readonly HornClause[], b: readonly HornClause[]) =>
  a.length === b.length && a.every(({ body, heads }, i) => body === b[i].body && heads === b[i].heads);

/** Learns the cut at every grid point, from the lowest up. The target's clauses serve only to check the result. */
export function* construction(
  { teacher, asked }: InDialogue<Teacher>,
  { signature, layers }: Target,
  { digits, width }: TargetLimits,
) {
  yield step('grid', { digits });
  yield END_OF_STAGE;

  const atoms = signature.all;
  const bodies = smallBodies(atoms, width);
  let union: Layers = [];
  let different = 0;
  for (let degree = gridStep(digits); degree <= ONE; degree += gridStep(digits)) {
    const before = asked.membership;
    const clauses = yield* learnSmallBodies(atDegree(teacher, degree), atoms, bodies);
    const repeat = union.length > 0 && alike(union.at(-1)!.clauses, clauses);
    if (!repeat) different++;
    union = [...union, { degree, clauses }];
    const queries = asked.membership - before;
    yield step('learn', { degree, clauses, queries, repeat, hypothesis: union });
    yield END_OF_STAGE;
  }

  const same = yield* compare(layers, union, signature);
  yield step('union', { copies: union.length, different, same });
  yield END_OF_STAGE;
  return `Every copy has stopped, after ${plural(asked.membership, 'query', 'queries')} in all.`;
}
