import { END_OF_STAGE, step, type InDialogue } from '../../../kit/mathematics';
import { difference } from '../lib/distributions';
import { escalate } from '../lib/learners/pool-learner';
import { smallBodies } from '../lib/learners/small-bodies-learner';
import { retold } from '../lib/retold';
import type { Target } from '../lib/target';
import type { Teacher } from '../lib/teachers';
import { Examples, type SamplingTeacher } from './sampling';

/** The exact learner asks `teacher`, for whom `sampler` answers. The target serves only to count the true error. */
export function* construction(
  { teacher, asked }: InDialogue<Teacher>,
  sampler: SamplingTeacher,
  { signature, layers }: Target,
  width: number,
) {
  const examples = new Examples(signature.all, smallBodies(signature.all, width));
  const positives = yield* examples.entailedBy(layers);
  /** The target entails every hypothesis, so the mistakes are the positives that it lacks. */
  let mistakes = positives;
  const latestTest = () => ({ test: sampler.last, mistakes, examples: examples.size });
  let askedBefore = 0;

  const { hypothesis: result } = yield* retold(escalate(teacher, signature), function* ({ name, fields }) {
    const { digits, hypothesis } = fields;
    if (name === 'start') yield step('exact', { digits, hypothesis });
    else if (name === 'ask') {
      askedBefore = asked.membership;
      yield step('test', { signature, pair: fields.pair, ...latestTest() });
    } else if (name !== 'value') {
      const queries = asked.membership - askedBefore;
      yield step('resume', { outcome: name, level: fields.level, queries, hypothesis });
      yield END_OF_STAGE;
    }
    // Only these two change what the hypothesis entails.
    if (name === 'start' || name === 'feed') mistakes = positives - (yield* examples.entailedBy(hypothesis));
    // An equivalence query comes straight after these.
    if (name === 'start' || name === 'spawn' || name === 'feed') yield* sampler.prepare(hypothesis, examples);
  });

  const same = (yield* difference(layers, result, signature.all)) === undefined;
  yield step('accept', { result, same, ...latestTest() });
  yield END_OF_STAGE;
  return 'A hypothesis has passed its test.';
}
