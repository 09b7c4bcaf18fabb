import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, tex, type Proof } from '../../../kit/words';
import { sayExplanation } from '../lib/halting-trap/presentation';
import type { adversary, tested } from './construction';

export const proof: Proof<typeof adversary | typeof tested> = {
  start: line(
    tex`By the [[recursion-theorem|recursion theorem]], take a program $e$ that knows its own index and does the following.`,
    ({ e }) => `That program is ${hyp(e)}, so the text starts at $${e}$.`,
  ),
  feed: line(
    tex`Show $M'$ the strings $\sigma_d = e, \dots, e + d$ for $d = 0, 1, \dots$ Run all its guesses [[dovetail|side by side]], and watch for one that overhangs.`,
    ({ d, guess }) => `With $d = ${d}$, $M'$ guesses ${hyp(guess)}.`,
  ),
  halt: line(
    tex`If the guess on $\sigma_d$ overhangs, idle for $d$ stages and halt. The text is then $\sigma_d$, followed by pauses for ever.`,
    ({ e, d, guess, halts }) =>
      tex`${hyp(guess)} lists $${e + d + 1}$. So $e$ halts, at stage $${halts}$ of $K$, and $[${e}, ${e + d}]$ is in the class.`,
  ),
  explain: line(
    tex`Our learner $M$, on data $\sigma$ with least number $e$ and greatest $e + d$, guesses $[e, e + d]$ if $e \in K_{|\sigma|} - K_d$, and otherwise $[e, \infty)$.`,
    sayExplanation,
  ),
  read: line(
    'Apart from the proof, any learner can read any text, and be held to the seven restrictions.',
    ({ datum, guess, last }) =>
      `It reads ${datum === PAUSE ? 'a pause' : `$${datum}$`}, and ${guess === last ? 'keeps' : 'says'} ${hyp(guess)}.`,
  ),
};
