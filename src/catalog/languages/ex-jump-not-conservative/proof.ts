import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import type { construction } from './construction';

export const proof: Proof<typeof adversary | typeof construction> = {
  learn: line(
    tex`$M$ reads $e$, and asks $K'$ for the least $x$ below the length of the data such that $W_e$ has no hole above $x$. It says $\{e\} \oplus W_e$ with the holes that the data fill. If there is no such $x$, it says $\{e\} \oplus \mathbb N$.`,
    ({ lastHole, guess }) =>
      `${lastHole === undefined ? 'The oracle knows of no last hole' : `The oracle says that $W_e$ holds all numbers above $${lastHole}$`}. $M$ says ${hyp(guess)}.`,
  ),
  commit: line(
    tex`*The test.* Feed $M'$ the text $2e, 1, 3, \dots$ Ask $K'$ for the first $k$ such that conjecture $k$ covers $\{e\} \oplus \mathbb N$.`,
    ({ k, guess }) =>
      k === undefined
        ? `$M'$ says ${hyp(guess)}. No conjecture so far covers the whole set.`
        : `That seems to be $k = ${k}$, where $M'$ says ${hyp(guess)}.`,
  ),
  test: line(
    tex`Ask $K'$ whether $W_e$ has a hole above $k$. Call $W_e$ cofinite just if it has none.`,
    ({ k, hole }) =>
      hole === undefined
        ? `No hole is known above $${k}$.`
        : tex`$W_e$ has a hole at $${hole}$, above $k = ${k}$. So the test calls it coinfinite.`,
  ),
  keep: line(
    tex`*The duel.* $W_e$ starts as $\{0\}$. At stage $s$ add $s + 1$ to the end of the list of holes. If some conjecture $k$ gains, move all holes after $h_k$ from the list into $W_e$.`,
    ({ newest, hole, k, filled }) =>
      `Put $h_{${newest}} = ${hole}$. ${k === undefined ? 'No conjecture gains' : `Conjecture $${k}$ gains, which fills ${plural(filled, 'hole')}`}.`,
  ),
};
