import { hyp, line, tex, type Proof } from '../../../kit/words';
import { sayExplanation } from '../lib/halting-trap/proof';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  start: line(
    tex`By the [[recursion-theorem|recursion theorem]], take a program $e$ that knows its own index and does the following.`,
    ({ e }) => `The fixed point is ${hyp(e)}. The first datum, $${3 * e}$, announces it.`,
  ),
  feed: line(
    tex`Feed $M'$ the string $\sigma_d$ that lists $\{e\} \oplus [0, d] \oplus [0, d]$, for $d = 0, 1, \dots$ [[dovetail|Dovetail]] its conjectures, and watch for one that overhangs.`,
    ({ d, guess }) =>
      `$d = ${d}$: $M'$ says ${hyp(guess)}. Does the middle column of its set reach $${d + 1}$?`,
  ),
  halt: line(
    tex`If the one on $\sigma_d$ overhangs, wait until stage $d$ is over, and halt.`,
    ({ d, guess, halts }) =>
      tex`${hyp(guess)} overhangs at $d = ${d}$. So $e$ halts, at stage $${halts}$ of $K$, and the small set for $d = ${d}$ joins the class.`,
  ),
  explain: line(
    tex`The Ex learner $M$: on data $\sigma$ with $e$ in the first column and $d$ the largest in the middle, name the small set if $e \in K_{|\sigma|} - K_d$, and otherwise the large set.`,
    sayExplanation,
  ),
};
