import { hyp, line, plain, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  start: line(
    tex`Fix a text for $L$, and keep reading it throughout. Let $\sigma$ be its first item.`,
    ({ sigma, guess }) => tex`$\sigma$ is ${plain(sigma.name())}, and $M$ says ${hyp(guess)}.`,
  ),
  probe: line(
    tex`Read on, and search the strings $\tau$ over the members read so far for one with $M(\sigma\tau) \ne M(\sigma)$.`,
    ({ tried, guess }) => `After ${plural(tried, 'try', 'tries')}, $M$ has always stayed with ${hyp(guess)}.`,
  ),
  found: line(
    tex`If there is one, replace $\sigma$ by $\sigma\tau$.`,
    ({ tau, guess }) => tex`With $\tau$ = ${plain(tau)}, $M$ changes its mind to ${hyp(guess)}.`,
  ),
  extend: line(
    tex`Add to $\sigma$ the next member of $L$ in the order of the fixed text, if it has been read. Then search again.`,
    ({ sigma, guess }) => tex`Now $\sigma$ is ${plain(sigma.name())}, and $M$ says ${hyp(guess)}.`,
  ),
};
