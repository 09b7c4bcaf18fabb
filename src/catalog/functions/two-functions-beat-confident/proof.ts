import type { Sequence } from '../../../kit/mathematics';
import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

const named = (tau: Sequence) => tex`$\tau = ${tau.items().join(tex`\,`)}$`;

export const proof: Proof<typeof adversary> = {
  split: line(
    tex`Given a string $\tau$, ask for the guess $M(\tau)$. Start $f$ as $\tau 0$, and $g$ as $\tau 1$.`,
    ({ tau, guess }) => `On ${named(tau)}, $M$ guesses ${hyp(guess)}. From here $f$ and $g$ differ.`,
  ),
  search: line(
    tex`For each of the two, search for a nonempty string $\eta$ such that $M$ guesses $M(\tau)$ on the values so far followed by $\eta$.`,
    ({ tau, bit, tried }) =>
      `For ${named(tau)}, ${plural(tried, 'extension')} of $${'fg'[bit]}$ ${tried === 1 ? 'has' : 'have'} been tried, and none brings the guess back.`,
  ),
  extend: line(
    tex`Append to each its $\eta$, fill up the shorter function with $1$s, and start the next round.`,
    ({ tau, guess, returns }) =>
      `For ${named(tau)}, both searches end. $M$ has now come back to ${hyp(guess)} ${plural(returns, 'time')} on each function.`,
  ),
};
