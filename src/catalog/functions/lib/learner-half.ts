// For a theorem with a learner and an adversary: its parameters, and the learner's line.
import { halfParameter, learnerParameter, shelf } from '../../../kit/entry';
import type { DatumRead } from '../../../kit/mathematics';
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

/** The line of a proof that states its learner, for `readAlong`. */
export const learnerLine = (text: string) =>
  line(
    text,
    ({ n, datum, guess, last }: DatumRead) =>
      `The learner reads $f(${n}) = ${datum}$ and ${guess === last ? 'keeps' : 'outputs'} ${hyp(guess)}.`,
  );
