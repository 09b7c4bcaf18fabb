import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  visit: line(
    tex`Visit the sets in an order in which each comes infinitely often. At a visit to $V_i$, withhold its least unshown member $w$.`,
    ({ i, w }) => `Visit $V_{${i}}$. Its least unshown member is $w = ${w}$.`,
  ),
  search: line(
    'Show the other unshown numbers in ascending order, in search of a guess of $M$ that omits $w$.',
    ({ datum, guess, w, i }) =>
      tex`After $${datum}$, $M$ outputs ${hyp(guess)}. That guess contains $${w} \in V_{${i}}$, so search on.`,
  ),
  defeat: line(
    tex`Such a guess ends the search. It is wrong on $V_i$, if the text is for $\mathbb N$.`,
    ({ datum, guess, w, i }) =>
      `After $${datum}$, $M$ outputs ${hyp(guess)}. That guess omits $${w}$: one more defeat for $V_{${i}}$.`,
  ),
  release: line(
    'Show what is missing up to and including $w$, and go on to the next visit.',
    ({ datum, guess }) => `Fill in $${datum}$. $M$ outputs ${hyp(guess)}.`,
  ),
};
