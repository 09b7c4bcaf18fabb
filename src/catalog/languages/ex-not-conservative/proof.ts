import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { trapAdversary } from '../lib/halting-trap/adversary';
import { sayExplanation } from '../lib/halting-trap/proof';

export const proof: Proof<typeof trapAdversary> = {
  start: line(
    tex`By the [[recursion-theorem|recursion theorem]], take a program $e$ that knows its own index and does the following.`,
    ({ e }) => `The fixed point is ${hyp(e)}, so the text will start at $${e}$.`,
  ),
  feed: line(
    tex`Feed $M'$ the string $\sigma_d = e, \dots, e + d$ for $d = 0, 1, \dots$ [[dovetail|Dovetail]] its conjectures, and watch for one that overhangs.`,
    ({ d, guess }) => `$d = ${d}$: $M'$ says ${hyp(guess)}. Does its set reach past the data?`,
  ),
  halt: line(
    tex`If the one on $\sigma_d$ overhangs, wait until stage $d$ is over, and halt.`,
    ({ d, guess, halts }) =>
      tex`${hyp(guess)} overhangs at $d = ${d}$. So $e$ halts, at stage $${halts}$ of $K$, and $e \in K - K_{${d}}$.`,
  ),
  explain: line(
    tex`The Ex learner $M$: on data $\sigma$ from $e$ to $e + d$, say $[e, e + d]$ if $e \in K_{|\sigma|} - K_d$, and otherwise $[e, \infty)$.`,
    sayExplanation,
  ),
};
