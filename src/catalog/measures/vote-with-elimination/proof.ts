import { bitsNumbered } from '../../../kit/mathematics';
import { hyp, line, tex, type Proof } from '../../../kit/words';
import { bitsName } from '../lib/bits';
import { fractionName, percent } from '../lib/mass';
import { opening } from '../lib/votes/setting';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  ...opening,
  eliminate: line(
    tex`Eliminate an index once it gives one of the first $n$ strings a mass that $Z$ rules out.`,
    ({ e, x, mass, ball }) =>
      `${hyp(e)} gives ${bitsName(bitsNumbered(x))} the mass ${fractionName(mass)}. No coin with a bias of ${ball.name()} does, so it is out.`,
  ),
  output: line(
    'The heaviest index left replaces an incumbent that is out, or that it outweighs threefold. Output the incumbent’s real.',
    ({ incumbent, weight, out, index }) =>
      out
        ? `Every index with a vote is out, so ${hyp(incumbent)} stays for want of another. Output ${hyp(index)}.`
        : `The incumbent is ${hyp(incumbent)}, with ${percent(weight)}. Output ${hyp(index)}.`,
  ),
  some: line(
    tex`$V$ finds $f(Z)$ itself on some random sample, hence on a set of positive mass. That index is never eliminated.`,
  ),
  others: line(
    'Any other index that keeps weight is total, so if it is wrong it is caught. Then the incumbent settles as before.',
  ),
};
