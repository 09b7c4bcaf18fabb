import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  record: line(
    tex`Output the data together with everything above their maximum. A [[record]] raises the maximum, and what it jumps over drops out.`,
    ({ x, jumped, index }) =>
      `$${x}$ is a record, and jumps over ${jumped === 0 ? 'nothing' : `$${jumped}$ unseen`}. The tail now starts at $${x + 1}$: conjecture ${hyp(index)}.`,
  ),
  other: line('Any other datum leaves the maximum alone, and is put back in.', ({ x, index }) =>
    x === PAUSE
      ? `The text pauses, and the guess stays ${hyp(index)}.`
      : `$${x}$ is no record, so the tail stays where it is. Conjecture ${hyp(index)}, which holds $${x}$.`,
  ),
  clears: line(
    tex`If the target $L$ is infinite, the maximum passes every $x$. From then on $x$ is in the guess just if it has been shown, so its column clears.`,
  ),
  witness: line(
    tex`A past record is a datum, and a future one lies in the tail. So every guess holds all the records, which are infinitely many members of $L$.`,
  ),
  notBC: line(
    tex`No learner is [[BC-star|BC*]] on this class. After a [[locking|locking sequence]] for $\mathbb N$ all its guesses are cofinite, even if only evens follow.`,
  ),
};
