import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import type { firstProof } from './construction';
import type { learner } from './learner';

export const proof: Proof<typeof adversary | typeof firstProof | typeof learner> = {
  floor: line(
    tex`*Proof 2.* Extend the text within $A$ until the least index $e_n$ that $N$ can still be led to is one that [[recurs]]. This *floor* names $A \cup \{x_0, \dots, x_{n-1}\}$.`,
    ({ n, floor, again }) =>
      again
        ? `$N$ can be led to ${hyp(floor)} once more, and no lower.`
        : `The least output within reach is now ${hyp(floor)}. Take it as $e_{${n}}$.`,
  ),
  insert: line(
    tex`Append some $x_n \notin A$.`,
    ({ n, x }) => `$${x}$ has not been seen in $A$, so try $x_{${n}} = ${x}$.`,
  ),
  entered: line(
    tex`The [[oracle]] knows which numbers those are. A run has to take $x_n$ back if it turns up in $A$.`,
    ({ n, x }) => `$${x}$ has entered $A$, so it cannot be $x_{${n}}$. The text goes back to before it.`,
  ),
  rejected: line(
    tex`Choose it so that no data from $A$ then bring $N$ below $e_n$. If all $x \notin A$ failed, this test would list the complement of $A$.`,
    ({ n, x }) => `After $${x}$, $N$ can drop below $e_{${n}}$. Try another number.`,
  ),
  rises: line(tex`The set has changed, so $e_{n+1} > e_n$. On the whole text no index recurs.`),
  learn: line(
    tex`The class is BC: conjecture $A$ together with the data.`,
    ({ guess }) => `The BC learner says ${hyp(guess)}.`,
  ),
  add: line(
    tex`*Proof 1* takes all sets $\{e\} \oplus (W_e \cup D)$: $2e$, and $2x + 1$ for $x \in W_e \cup D$. For BC, read $e$, and add the data to $W_e$.`,
    ({ guess }) => `The BC learner says ${hyp(guess)}.`,
  ),
  sparse: line(
    tex`If $W_e$ is coinfinite, take non-members $a_0 < a_1 < \dots$ that outgrow each partial $K$-recursive function.`,
    ({ holes }) =>
      holes.length === 0
        ? 'Every number tried so far is in $W_e$.'
        : `A run can only double. For now the holes are $${holes.join(', ')}$.`,
  ),
  claim: line(
    tex`A confident $N$ then has one $d$ recur on $\{e\} \oplus (\mathbb N - \{a_0, \dots, a_k\})$ for all large $k$ (Claim 14).`,
    ({ twice }) =>
      twice === undefined
        ? 'No index has kept returning on two of the sets.'
        : `${hyp(twice)} keeps returning on two of the sets, and can name only one.`,
  ),
  degree: line(
    tex`If $W_e$ is [[cofinite]], such sets are in the class and share no $d$. So “coinfinite” would be $\Sigma_3$, but it is $\Pi_3$-complete.`,
  ),
};
