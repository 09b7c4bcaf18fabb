import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { trapAdversary } from '../lib/halting-trap/adversary';
import { sayExplanation } from '../lib/halting-trap/proof';

export const proof: Proof<typeof trapAdversary> = {
  start: line(
    tex`Let $N$ be any learner. By the [[recursion-theorem|recursion theorem]] a program $e$ can do the following with its own index.`,
    ({ e }) => `The fixed point is ${hyp(e)}, so the text will start at $${e}$.`,
  ),
  feed: line(
    tex`Feed $N$ the numbers $e, \dots, e + d$ for $d = 0, 1, \dots$, and [[dovetail]] its conjectures.`,
    ({ d, guess }) => `$d = ${d}$: $N$ says ${hyp(guess)}. Does that reach past the data?`,
  ),
  halt: line(
    tex`If the one for $d$ covers $[e, e + d + 1]$, halt after stage $d$. Now $[e, e + d]$ is in the class, and $N$ has overshot it.`,
    ({ d, guess, halts }) =>
      tex`${hyp(guess)} overhangs at $d = ${d}$. So $e$ halts, at stage $${halts}$ of $K$, and $e \in K - K_{${d}}$.`,
  ),
  never: line(tex`If none does, $N$ never names $[e, \infty)$, which is in the class.`),
  explain: line(
    tex`Yet $M$ learns the class: on data $\sigma$ from $e$ to $e + d$, say $[e, e + d]$ if $e \in K_{|\sigma|} - K_d$, and otherwise $[e, \infty)$.`,
    sayExplanation,
  ),
  settles: line(
    tex`On an interval, $|\sigma|$ passes the halting time and $d$ does not. On a ray both do, or $e$ never halts. So $M$ settles.`,
  ),
};
