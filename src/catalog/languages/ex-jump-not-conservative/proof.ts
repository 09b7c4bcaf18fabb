import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import type { construction } from './construction';

export const proof: Proof<typeof adversary | typeof construction> = {
  learn: line(
    tex`$M$ reads $e$ off the even datum, and asks [[K|the jump of K]] for a last hole of $W_e$ below the text’s length. It says $W_e$ with the holes that the data fill, or else $\mathbb N$.`,
    ({ lastHole, guess }) =>
      `${lastHole === undefined ? 'The oracle knows of no last hole' : `The oracle says that $W_e$ holds all numbers above $${lastHole}$`}. $M$ says ${hyp(guess)}.`,
  ),
  commit: line(
    tex`Let $N$ be [[conservative]]. Feed it $2e, 1, 3, \dots$; $K'$ finds the first $2k + 1$ after which it covers $\{e\} \oplus \mathbb N$.`,
    ({ k, guess }) =>
      k === undefined
        ? `$N$ says ${hyp(guess)}. No conjecture so far covers the whole set.`
        : `$N$ seems to do so first at $k = ${k}$, with ${hyp(guess)}.`,
  ),
  overshoot: line(
    tex`If $W_e$ is cofinite with a hole above $k$, those data also begin a text for $\{e\} \oplus (W_e \cup [0,k])$, and $N$ has overshot it.`,
  ),
  test: line(
    tex`So $W_e$ is cofinite exactly if it has no hole above $k$, and $K'$ can check that.`,
    ({ k, hole }) =>
      hole === undefined
        ? `No hole is known above $${k}$.`
        : tex`$W_e$ has a hole at $${hole}$, above $k = ${k}$. So the test calls it coinfinite.`,
  ),
  absurd: line(tex`But cofiniteness is $\Sigma_3$-complete, and beyond $K'$.`),
  keep: line(
    tex`*As a duel:* build $W_e$ by the [[recursion-theorem|recursion theorem]], with a hole $h_k > k$ for each $k$. When conjecture $k$ *gains*, listing more of $\{e\} \oplus \mathbb N$ past $h_k$, fill all later holes.`,
    ({ newest, hole, k, filled }) =>
      `Put $h_{${newest}} = ${hole}$. ${k === undefined ? 'No conjecture gains' : `Conjecture $${k}$ gains, which fills ${plural(filled, 'hole')}`}.`,
  ),
  caught: line(
    tex`The least $k$ that gains for ever keeps its hole and makes $W_e$ cofinite, so $N$ has overshot. If there is none, $N$ misses $\{e\} \oplus \mathbb N$.`,
  ),
};
