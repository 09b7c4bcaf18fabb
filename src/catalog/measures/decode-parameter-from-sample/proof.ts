import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { bitsName } from '../lib/bits';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  prune: line(
    tex`Keep a bound $c$, at first $0$, and look at the strings $\rho$ up to an ever greater length. Cut $\rho$ once the sample is seen to have a [[deficiency]] above $c$ for every $f(Y)$ with $Y$ beginning so.`,
    ({ n, ones, alive, depth }) =>
      `The sample has ${plural(n, 'bit')}, and the share of ones is ${(ones / n).toFixed(4)}. That leaves ${plural(alive, 'prefix', 'prefixes')} of length ${depth}.`,
  ),
  raise: line(
    tex`If there is no survivor, raise $c$ to the least bound that leaves one, and undo the cuts that it no longer justifies.`,
    ({ from, to }) =>
      `With $c = ${from}$ every prefix is cut. The least bound that spares one is $c = ${to}$.`,
  ),
  output: line(
    tex`Give $L$ the longest prefix that all survivors share, and output the measure of the real that it guesses.`,
    ({ agreed, guess, index }) =>
      agreed.length === 0
        ? `The survivors agree on no bit so far, so output ${hyp(index)} by default.`
        : `The survivors all begin with ${bitsName(agreed)}. On that, $L$ guesses ${hyp(guess)}, so output ${hyp(index)}.`,
  ),
};
