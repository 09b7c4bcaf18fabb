import { Conjectures, counts, type Look, type Run } from '../../../kit/charts';
import type { TextPlan } from '../../../kit/entry';
import type { Work } from '../../../kit/mathematics';
import { CONFIDENT, PARTIAL } from '../../../kit/verdicts';
import { oldReadAlong } from '../lib/learner-half';
import { isIndexOf } from '../lib/membership';
import { firstValueLearner } from '../lib/self-describing';
import { shelvedSource, type ShelfTarget } from '../lib/shelf-target';
import { guessOverData } from './picture';
import { proof } from './proof';

/** The positive half: the learner that trusts f(0), on the user's text. */
export function* learn(run: Run, values: { target: ShelfTarget; text: TextPlan }): Work<string> {
  const [source, outputs] = [shelvedSource(values), new Conjectures(run)];
  run.show(
    {
      title: 'The target above the program that it names',
      caption: 'The two rows are the same just if the target describes itself.',
      view: guessOverData(source, outputs),
    },
    { title: 'Outputs', caption: 'There is only ever one.', view: counts(outputs, { most: 2 }) },
  );
  // By definition the class holds just the functions on which this guess is right.
  const inClass = (look: Look) => isIndexOf(look, source, outputs.indexAt(0));
  run.check(outputs, source, [CONFIDENT, PARTIAL], { inClass });
  return yield* oldReadAlong(run, source, firstValueLearner, outputs, function* (_x, _y, guess) {
    yield run.at(proof.learn, guess);
  });
}
