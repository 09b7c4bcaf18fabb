// For a duel whose theorem also has a learner: that learner, on the user's text for a set.
import { outputLanes } from '../../core/channels/conjecture-views';
import { Conjectures } from '../../core/channels/conjectures';
import { raster } from '../../core/channels/raster';
import type { Criterion } from '../../core/judge/criteria';
import type { Claim } from '../../core/judge/evidence';
import type { Learner } from '../../core/learning/learner';
import type { Work } from '../../core/machine/computation';
import { choice } from '../../core/run/parameters';
import type { Run } from '../../core/run/run';
import type { TextSource } from '../../core/texts/text';
import { readAlong } from '../functions/learner-half';

export const half = (learner: string) =>
  choice('Half', 'Which half of the proof is run.', {
    adversary: 'The adversary builds a text against your learner.',
    learner: `${learner} reads your text.`,
  });

interface Lesson {
  source: TextSource;
  learner: Learner;
  criterion: Criterion;
  claim: Claim;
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
  return readAlong(run, source, lesson.learner, outputs, (n, datum, guess) =>
    lesson.tell(guess, n + 1, datum),
  );
}
