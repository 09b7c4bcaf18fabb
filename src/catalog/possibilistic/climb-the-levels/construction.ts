import { END_OF_STAGE, step, type InDialogue } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { compare } from '../lib/distributions';
import { climb, type LevelChoice } from '../lib/learners/climbing-learner';
import type { TargetLimits } from '../lib/learners/small-bodies-learner';
import type { Target } from '../lib/target';
import type { Teacher } from '../lib/teachers';

/** The learner is told the signature. The rest of the target serves only to check the result. */
export function* construction(
  { teacher }: InDialogue<Teacher>,
  { signature, layers }: Target,
  { digits, width, pick }: TargetLimits & { pick: LevelChoice },
) {
  const result = yield* climb(teacher, signature, digits, width, pick);
  const same = yield* compare(layers, result, signature);
  yield step('stop', { layers: result.length, digits, same });
  yield END_OF_STAGE;
  return `The climb ends with ${plural(result.length, 'layer')}.`;
}
