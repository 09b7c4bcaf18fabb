import { aside, END_OF_STAGE, step, type InDialogue } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { compare } from '../lib/distributions';
import { escalate } from '../lib/learners/pool-learner';
import type { Target } from '../lib/target';
import type { Teacher } from '../lib/teachers';

/** The learner is told the signature. The rest of the target serves only to check the result. */
export function* construction({ teacher }: InDialogue<Teacher>, { signature, layers }: Target) {
  const { digits, hypothesis } = yield* escalate(teacher, signature);
  yield aside('accepted', { digits });
  yield* compare(layers, hypothesis, signature);
  yield step('ask', { pair: undefined, signature, digits, hypothesis });
  yield END_OF_STAGE;
  return `The teacher accepts the hypothesis with ${plural(digits, 'digit')}.`;
}
