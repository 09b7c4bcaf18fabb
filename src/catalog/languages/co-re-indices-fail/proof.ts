import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  read: line(
    tex`$\{e\} \oplus W_e$ holds $2e$, and $2x + 1$ for $x \in W_e$. With r.e. indices, read $e$ off the even datum.`,
    ({ index }) => `The Ex learner says ${hyp(index)}, and will never change its mind.`,
  ),
  recurring: line(
    tex`Let $M$ be confident, with $d$ naming the complement of $W_d$. For any $e$, [[K|the jump of K]] finds the $d$ that [[recurs]] on a text for $\{e\} \oplus W_e$.`,
    ({ guess, d }) =>
      `$M$ says ${hyp(guess)}. ${d === undefined ? 'No index has kept returning lately.' : `For now take $d = ${d}$.`}`,
  ),
  ask: line(
    tex`Let $B = \{x : 2x + 1 \in W_d\}$, the holes that $M$ claims. Ask $K'$ whether $B$ is finite and $B \cup W_e = \mathbb N$.`,
    ({ isFinite, gap, bound }) =>
      `Below $${bound}$, $B$ seems ${isFinite ? 'finite' : 'infinite'}, and ${gap === undefined ? 'the two rows leave no gap' : `$${gap}$ is in neither row`}.`,
  ),
  sound: line('If so, $W_e$ is [[cofinite]]. And if $W_e$ is cofinite, $M$ is right, and the answer is yes.'),
  absurd: line(tex`So $K'$ would decide cofiniteness, which is $\Sigma_3$-complete. No such $M$ exists.`),
};
