import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line('Read the next item of the text.', ({ datum }) =>
    datum === PAUSE ? 'The text pauses.' : `The number $${datum}$ arrives.`,
  ),
  new: line(
    'If it is a new number, add it. Guess the set of all numbers seen.',
    ({ datum, guess }) => `$${datum}$ is new. The guess is now ${hyp(guess)}.`,
  ),
  old: line(
    'If it is a pause or a repeat, nothing is added. Guess the set of all numbers seen, as before.',
    ({ datum, guess }) =>
      `${datum === PAUSE ? 'A pause shows nothing' : `$${datum}$ has come before`}, so the guess is ${hyp(guess)}.`,
  ),
};
