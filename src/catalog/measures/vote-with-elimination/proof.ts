import { bitsNumbered } from '../../../kit/mathematics';
import { hyp, line, tex, type Proof } from '../../../kit/words';
import { bitsName } from '../lib/bits';
import { fractionName, percent } from '../lib/mass';
import { opening } from '../lib/votes/setting';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  ...opening,
  eliminate: line(
    tex`Run the incumbent and each index with a vote on the first $n$ strings, for more steps in each round. Eliminate those that give a mass that the bits of $Z$ rule out.`,
    ({ e, x, mass, ball }) =>
      `${hyp(e)} gives ${bitsName(bitsNumbered(x))} the mass ${fractionName(mass)}. No coin with a bias of ${ball.name()} does, so it is out.`,
  ),
  output: line(
    'The heaviest index left, if there is one, replaces an incumbent that is eliminated, or that it outweighs more than threefold. Output a program for the real $Y$ whose measure $f(Y)$ the incumbent names.',
    ({ incumbent, weight, out, index }) =>
      out
        ? `Every index with a vote is out, so ${hyp(incumbent)} stays for want of another. Output ${hyp(index)}.`
        : `The incumbent is ${hyp(incumbent)}, with ${percent(weight)}. Output ${hyp(index)}.`,
  ),
};
