import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  read: line(
    tex`With r.e. indices, read $e$ off the even datum, and say $\{e\} \oplus W_e$ for ever.`,
    ({ index }) => `The Ex learner says ${hyp(index)}, and will never change its mind.`,
  ),
  recurring: line(
    tex`Given $e$, feed $M$ a text for $\{e\} \oplus W_e$. Ask $K'$ for the index $d$ that [[recurs]] on it.`,
    ({ guess, d }) =>
      `$M$ says ${hyp(guess)}. ${d === undefined ? 'No index has kept returning lately.' : `For now take $d = ${d}$.`}`,
  ),
  ask: line(
    tex`Let $B = \{x : 2x + 1 \in W_d\}$, the holes that $M$ claims. Ask $K'$ whether $B$ is finite, and whether $B \cup W_e = \mathbb N$. Call $W_e$ cofinite if both answers are yes.`,
    ({ isFinite, gap, bound }) =>
      `Below $${bound}$, $B$ seems ${isFinite ? 'finite' : 'infinite'}, and ${gap === undefined ? 'the two rows leave no gap' : `$${gap}$ is in neither row`}.`,
  ),
};
