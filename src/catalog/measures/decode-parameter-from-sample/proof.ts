import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { bitsName } from '../lib/bits';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  prune: line(
    tex`Keep a bound $c$ and a tree of prefixes. Cut a prefix once all its measures give the sample a [[deficiency]] above $c$.`,
    ({ n, ones, alive, depth }) =>
      `The sample has ${plural(n, 'bit')}, and the share of ones is ${(ones / n).toFixed(4)}. That leaves ${plural(alive, 'prefix', 'prefixes')} of length ${depth}.`,
  ),
  raise: line(
    tex`If nothing is left, raise $c$ and let the tree grow back.`,
    ({ from, to }) =>
      `With $c = ${from}$ every prefix is cut. The least bound that spares one is $c = ${to}$.`,
  ),
  output: line(
    tex`Give $L$ the bits on which the survivors agree, and output the measure of the real that it guesses.`,
    ({ agreed, guess, index }) =>
      agreed.length === 0
        ? `The survivors agree on no bit so far, so output ${hyp(index)} by default.`
        : `The survivors all begin with ${bitsName(agreed)}. On that, $L$ guesses ${hyp(guess)}, so output ${hyp(index)}.`,
  ),
  stops: line(tex`A sample that is random for $f(Z)$ has bounded deficiency, so $c$ stops rising.`),
  single: line(
    tex`It is random for no other $f(Y)$. By compactness every other prefix is cut, so $L$ gets to read all of $Z$.`,
  ),
};
