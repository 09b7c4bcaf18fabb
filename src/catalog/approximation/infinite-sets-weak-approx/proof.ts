import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  record: line(
    tex`Guess the data together with everything above their maximum. A [[record]] raises the maximum, and the numbers that it jumps over drop out of the guess.`,
    ({ x, jumped, index }) =>
      `$${x}$ is a record, and jumps over ${jumped === 0 ? 'nothing' : plural(jumped, 'unseen number')}. The tail now starts at $${x + 1}$. Output ${hyp(index)}.`,
  ),
  other: line(
    'Any other number leaves the maximum alone, and is in the guess from now on.',
    ({ x, index }) =>
      x === PAUSE
        ? `The text pauses, and the output stays ${hyp(index)}.`
        : `$${x}$ is no record, so the tail stays where it is. Output ${hyp(index)}. That guess contains $${x}$.`,
  ),
};
