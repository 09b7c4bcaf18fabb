// For a theorem with a learner and an adversary: choosing between them, and running the learner on the user's text.
import type { Conjectures } from '../../core/channels/conjectures';
import type { Learner } from '../../core/learning/learner';
import type { Work } from '../../core/machine/computation';
import type { Term } from '../../core/machine/term';
import { line } from '../../core/run/entry';
import { choice, shelf } from '../../core/run/parameters';
import type { Parameter } from '../../core/run/parameters';
import { TEXT_ENDS } from '../../core/run/run';
import type { Run } from '../../core/run/run';
import type { TextPlan } from '../../core/texts/parse-text';
import type { TextSource } from '../../core/texts/text';
import { hyp } from '../../core/trace/rich-text';
import { targetIndex } from './self-describing';
import type { ShelfTarget } from './self-describing';

export const half = () =>
  choice('Half', 'Which half of the proof is run.', {
    adversary: 'The adversary builds a function against the learner N.',
    learner: 'The proof’s learner reads the text.',
  });

/** Puts a field in the set-up only while the choice `key` has that value. */
export const onlyWith =
  (key: string, value: string) =>
  <T>(parameter: Parameter<T>): Parameter<T> => ({ ...parameter, when: { key, is: [value] } });

export const forAdversary = onlyWith('half', 'adversary');
export const forLearner = onlyWith('half', 'learner');

export interface Shelved {
  target: ShelfTarget;
  text: TextPlan;
  shelf: readonly Term[];
}

/** The index of a `shelfTarget`, unless a typed text takes its place. */
export const shelvedIndex = (values: Shelved) =>
  values.text.kind === 'generated' ? targetIndex(values) : undefined;

export const smallShelf = () => shelf('function', 'The programs that small guesses name.');

/** One datum f(x) = y, the guess after it, and the guess before, which is −1 at first. */
export type Reading = [x: number, y: number, guess: number, last: number];

/** The line of a proof that states its learner. */
export const readingLine = (text: string) =>
  line(
    text,
    (...[x, y, guess, last]: Reading) =>
      `The learner reads $f(${x}) = ${y}$ and ${guess === last ? 'keeps' : 'outputs'} ${hyp(guess)}.`,
  );

/** One datum a stage. A mind change is a notable event. `tell` records the stage’s one line. `shelved` is as for `run.read`. */
export function* readAlong(
  run: Run,
  source: TextSource,
  learner: Learner,
  outputs: Conjectures,
  tell: (...reading: Reading) => Work | void,
  shelved?: number,
): Work<string> {
  const [nextDatum, mind] = [run.read(source, shelved), learner.start(run.machine)];
  for (let x = 0, last = -1; ; x++, yield run.endStage()) {
    const y = yield* nextDatum();
    if (y === undefined) return TEXT_ENDS;
    const guess = yield* mind.next(y);
    outputs.add(guess);
    if (guess !== last) run.flag();
    yield* tell(x, y, guess, last) ?? [];
    last = guess;
  }
}
