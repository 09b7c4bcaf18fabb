import { hyp, line, tex, type Proof } from '../../../kit/words';
import { sayExplanation } from '../lib/halting-trap/proof';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  start: line(
    tex`Let $N$ name only members of the class. Take a program $e$ that [[recursion-theorem|knows its own index]] and does the following.`,
    ({ e }) => `The fixed point is ${hyp(e)}. The first datum, $${3 * e}$, announces it.`,
  ),
  feed: line(
    tex`Feed $N$ the set $\{e\} \oplus [0, d] \oplus [0, d]$ for $d = 0, 1, \dots$, and [[dovetail]] its conjectures.`,
    ({ d, guess }) => `$d = ${d}$: $N$ says ${hyp(guess)}. Does its middle column reach $${d + 1}$?`,
  ),
  halt: line(
    tex`If the one for $d$ has $e$ in its first column and $d + 1$ in its second, halt after stage $d$. If none has, $N$ misses $\{e\} \oplus \mathbb N \oplus \mathbb N$.`,
    ({ d, guess, halts }) =>
      tex`${hyp(guess)} overhangs at $d = ${d}$. So $e$ halts, at stage $${halts}$ of $K$, and the small set for $d = ${d}$ joins the class.`,
  ),
  full: line(
    tex`A member of the class has a full third column, so it overshoots $\{e\} \oplus [0, d] \oplus \mathbb N$. A free index could stop growing when $e$ halts.`,
  ),
  explain: line(
    tex`$M$ learns the class: with $d$ the top of the middle column of $\sigma$, name the small set just if $e \in K_{|\sigma|} - K_d$.`,
    sayExplanation,
  ),
};
