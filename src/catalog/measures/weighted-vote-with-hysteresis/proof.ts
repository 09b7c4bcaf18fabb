import { hyp, line, type Proof } from '../../../kit/words';
import { percent } from '../lib/mass';
import { opening } from '../lib/votes/setting';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  ...opening,
  replace: line(
    'The heaviest index replaces the incumbent if it has more than three times the incumbent’s weight.',
    ({ winner, mine, loser, theirs }) =>
      `${hyp(winner)} has ${percent(mine)}, against ${percent(theirs)} for ${hyp(loser)}. That is enough, and it takes over.`,
  ),
  output: line(
    'Output a program for the real $Y$ whose measure $f(Y)$ the incumbent names.',
    ({ incumbent, weight, index }) =>
      `The incumbent is ${hyp(incumbent)}, with ${percent(weight)}. Output ${hyp(index)}.`,
  ),
};
