import { hyp, line, plain, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  start: line(
    tex`Start with any string $\sigma$ over $L$. We take the first item of the text.`,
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
    tex`Add the next member of $L$ to $\sigma$, so that none is left out for ever. Then search again.`,
    ({ sigma, guess }) => tex`Now $\sigma$ is ${plain(sigma.name())}, and $M$ says ${hyp(guess)}.`,
  ),
};
