import type { Sequence } from '../../../kit/mathematics';
import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

const named = (tau: Sequence) => tex`$\tau = ${tau.items().join(tex`\,`)}$`;

export const proof: Proof<typeof adversary> = {
  split: line(
    tex`For any string $\tau$, let $c = M(\tau)$. Start $f$ as $\tau 0$ and $g$ as $\tau 1$.`,
    ({ tau, guess }) => `On ${named(tau)}, $M$ guesses ${hyp(guess)}. From here $f$ and $g$ differ.`,
  ),
  search: line(
    'Above each, search for a nonempty extension on which $M$ says $c$ again.',
    ({ tau, bit, tried }) =>
      `For ${named(tau)}, ${plural(tried, 'extension')} of $${'fg'[bit]}$ ${tried === 1 ? 'has' : 'have'} been tried, and none brings the guess back.`,
  ),
  extend: line(
    'Take both extensions, pad the shorter with ones, and repeat.',
    ({ tau, guess, returns }) =>
      `For ${named(tau)}, both searches end. $M$ has now come back to ${hyp(guess)} ${plural(returns, 'time')} on each function.`,
  ),
  exists: line(
    tex`For confident $M$ there is a $\tau$ above which $c$ can always be regained. Otherwise we could shut out each guess in turn, and nothing would recur.`,
  ),
  fails: line(
    tex`For that $\tau$, both $f$ and $g$ are recursive and $c$ [[recurs]] on both. It is wrong for at least one.`,
  ),
};
