import type { Sequence } from '../../../kit/mathematics';
import { hyp, line, plain, plural, tex } from '../../../kit/words';

export const proof = {
  start: line(
    tex`Let $M$ learn $L$. Start with any string $\sigma$ over $L$.`,
    (sigma: Sequence, guess: number) => tex`$\sigma$ is ${plain(sigma.name())}, and $M$ says ${hyp(guess)}.`,
  ),
  probe: line(
    tex`Search for a string $\tau$ over $L$ with $M(\sigma\tau) \ne M(\sigma)$.`,
    (tried: number, guess: number) =>
      `After ${plural(tried, 'try', 'tries')}, $M$ has always stayed with ${hyp(guess)}.`,
  ),
  found: line(
    tex`If there is one, replace $\sigma$ by $\sigma\tau$.`,
    (tau: string, guess: number) => tex`With $\tau$ = ${plain(tau)}, $M$ changes its mind to ${hyp(guess)}.`,
  ),
  extend: line(
    tex`Add the next member of $L$, and search again.`,
    (sigma: Sequence, guess: number) =>
      tex`Now $\sigma$ is ${plain(sigma.name())}, and $M$ says ${hyp(guess)}.`,
  ),
  endless: line(
    tex`If this never stops, it builds a [[text]] for $L$ with infinitely many [[mind-change|mind changes]]. Then $M$ does not learn $L$.`,
  ),
  locked: line(
    tex`So some $\sigma$ stays. It begins a text for $L$ on which $M$ never changes its mind, so $M(\sigma)$ is correct.`,
  ),
};
