// For a theorem with a learner and an adversary: choosing between them, and running the learner on the user's text.
import type { Conjectures, Run } from '../../../kit/charts';
import { halfParameter, learnerParameter, shelf, TEXT_ENDS } from '../../../kit/entry';
import type { DatumRead, Learner, Work } from '../../../kit/mathematics';
import type { TextSource } from '../../../kit/verdicts';
import { hyp, line } from '../../../kit/words';
import { ESCAPE_OPPONENTS } from './opponents';

export const half = () =>
  halfParameter(
    'The adversary builds a function against the learner N.',
    'The proof’s learner reads the text.',
  );

export const opponentParameter = (options = ESCAPE_OPPONENTS) =>
  learnerParameter('Learner N', 'N', 'The adversary plays against it.', options);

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

/** The line of a proof that states its learner, for `oldReadAlong`. */
export const learnerLine = (text: string) =>
  line(
    text,
    ({ n, datum, guess, last }: DatumRead) =>
      `The learner reads $f(${n}) = ${datum}$ and ${guess === last ? 'keeps' : 'outputs'} ${hyp(guess)}.`,
  );

/** One datum a stage. A mind change is a notable event. `tell` records the stage’s one line. `shelved` is as for `run.read`. */
export function* oldReadAlong(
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
