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
    'The heaviest index left replaces an incumbent that is eliminated, or that it outweighs more than threefold. Output a program for the real whose coin the incumbent names.',
    ({ incumbent, weight, out, index }) =>
      out
        ? `Every index with a vote is out, so ${hyp(incumbent)} stays for want of another. Output ${hyp(index)}.`
        : `The incumbent is ${hyp(incumbent)}, with ${percent(weight)}. Output ${hyp(index)}.`,
  ),
};
