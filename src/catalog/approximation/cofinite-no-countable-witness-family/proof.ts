import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  visit: line(
    tex`Against a learner $N$, visit the sets in turn, each infinitely often. At a visit to $V_i$, take an unshown $w \in V_i$.`,
    ({ i, w }) => `Visit $V_{${i}}$. Its least unshown member is $w = ${w}$.`,
  ),
  search: line(
    'Extend the text by the other numbers, in search of a guess that omits $w$.',
    ({ datum, guess, w, i }) =>
      tex`After $${datum}$, the guess ${hyp(guess)} contains $${w} \in V_{${i}}$. Search on.`,
  ),
  defeat: line(
    tex`Such a guess is wrong on $V_i$, if the text is for $\mathbb N$.`,
    ({ datum, guess, w, i }) =>
      `After $${datum}$, the guess ${hyp(guess)} omits $${w}$: one more defeat for $V_{${i}}$.`,
  ),
  release: line(
    'Show what is missing up to $w$, and go on to the next visit.',
    ({ datum, guess }) => `Fill in $${datum}$. The learner says ${hyp(guess)}.`,
  ),
  endless: line(
    tex`If every search succeeds, one text for $\mathbb N$ defeats every $V_i$ infinitely often, so none is its [[witness-set|witness set]].`,
  ),
  stuck: line(
    tex`If one fails, the text is for $\mathbb N - \{w\}$, and almost all guesses contain $w$. Then no witness set helps.`,
  ),
};
