import { hyp, line, tex, type Proof } from '../../../kit/words';
import { percent } from '../lib/mass';
import { opening } from '../lib/votes/setting';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  ...opening,
  replace: line(
    'The heaviest index replaces the incumbent only if it has more than three times its weight.',
    ({ winner, mine, loser, theirs }) =>
      `${hyp(winner)} has ${percent(mine)}, against ${percent(theirs)} for ${hyp(loser)}. That is enough, and it takes over.`,
  ),
  output: line(
    'Output a program for the real whose coin the incumbent is.',
    ({ incumbent, weight, index }) =>
      `The incumbent is ${hyp(incumbent)}, with ${percent(weight)}. Output ${hyp(index)}.`,
  ),
  weights: line(
    tex`$V$ converges on almost every sample, so each weight has a limit. Only indices of the true coin keep any.`,
  ),
  settles: line(
    tex`Let $w$ be the greatest limit. Once each weight is within $w/5$ of its own, no new incumbent is beaten threefold. One that fades away is.`,
  ),
};
