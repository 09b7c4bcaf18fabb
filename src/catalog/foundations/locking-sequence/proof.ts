import { hyp, line, plain, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  start: line(
    tex`Let $M$ learn $L$. Start with any string $\sigma$ over $L$.`,
    ({ sigma, guess }) => tex`$\sigma$ is ${plain(sigma.name())}, and $M$ says ${hyp(guess)}.`,
  ),
  probe: line(
    tex`Search for a string $\tau$ over $L$ with $M(\sigma\tau) \ne M(\sigma)$.`,
    ({ tried, guess }) => `After ${plural(tried, 'try', 'tries')}, $M$ has always stayed with ${hyp(guess)}.`,
  ),
  found: line(
    tex`If there is one, replace $\sigma$ by $\sigma\tau$.`,
    ({ tau, guess }) => tex`With $\tau$ = ${plain(tau)}, $M$ changes its mind to ${hyp(guess)}.`,
  ),
  extend: line(
    tex`Add the next member of $L$, and search again.`,
    ({ sigma, guess }) => tex`Now $\sigma$ is ${plain(sigma.name())}, and $M$ says ${hyp(guess)}.`,
  ),
  endless: line(
    tex`If this never stops, it builds a [[text]] for $L$ with infinitely many [[mind-change|mind changes]]. Then $M$ does not learn $L$.`,
  ),
  locked: line(
    tex`So some $\sigma$ stays. It begins a text for $L$ on which $M$ never changes its mind, so $M(\sigma)$ is correct.`,
  ),
};
