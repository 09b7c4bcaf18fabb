// For a duel whose theorem also has a learner: that learner, on the user's text for a set.
import { Conjectures, outputLanes, raster, type Run } from '../../../kit/charts';
import { halfParameter } from '../../../kit/entry';
import type { Learner, Work } from '../../../kit/mathematics';
import type { Background, Criterion, TextSource } from '../../../kit/verdicts';
import { oldReadAlong } from '../../functions/lib/learner-half';

export const half = (learner: string) =>
  halfParameter('The adversary builds a text against your learner.', `${learner} reads your text.`);

interface Lesson {
  source: TextSource;
  learner: Learner;
  criterion: Criterion;
  claim: Background;
  /** The numbers at which the guesses are drawn. */
  places?: number[];
  /** Records the stage's line. `read` counts the data, this one included. */
  tell(guess: number, read: number, datum: number): Work | void;
}

export function learnText(run: Run, lesson: Lesson): Work<string> {
  const { source, places } = lesson;
  const outputs = new Conjectures(run);
  run.show(
    {
      title: 'The latest guesses against the target',
      caption: 'Each row is one guess, and time runs down.',
      view: raster(outputs, source, { rows: 8, arity: run.tape.arity, places: places && (() => places) }),
    },
    { title: 'Guesses against time', caption: 'One lane for each index.', view: outputLanes(outputs) },
  );
  run.check(outputs, source, [lesson.criterion], lesson.claim);
  return oldReadAlong(run, source, lesson.learner, outputs, (n, datum, guess) =>
    lesson.tell(guess, n + 1, datum),
  );
}
