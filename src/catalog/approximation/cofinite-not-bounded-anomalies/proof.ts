import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  withhold: line(
    tex`Keep the set $F$ of the least $2k + 1$ unshown numbers back from the learner $N$.`,
    ({ first, last }) =>
      first === last
        ? tex`Keep back $F = \{${first}\}$.`
        : tex`Keep back $F = \{${first}, \dots, ${last}\}$.`,
  ),
  wait: line(
    tex`Show the rest in order. A guess that omits at most $k$ members of $F$ has more than $k$ errors on $\mathbb N - F$.`,
    ({ datum, guess, omitted, kept }) =>
      tex`After $${datum}$, the guess ${hyp(guess)} keeps $${kept}$ of the numbers in $F$, and omits $${omitted}$. If $F$ never comes, that is too many errors.`,
  ),
  caught: line(
    tex`A guess that omits more than $k$ has more than $k$ errors on $\mathbb N$. That ends the round.`,
    ({ datum, guess, omitted, k }) =>
      tex`After $${datum}$, the guess ${hyp(guess)} omits $${omitted} > ${k}$ members of $F$: too many errors on $\mathbb N$.`,
  ),
  release: line(
    'Show the members of $F$, and begin again.',
    ({ datum, guess }) => `Release $${datum}$. The learner says ${hyp(guess)}.`,
  ),
  stuck: line(
    tex`If a round never ends, the text is for the cofinite set $\mathbb N - F$, and almost all guesses have too many errors.`,
  ),
  endless: line(
    tex`If every round ends, the text is for $\mathbb N$, and infinitely many guesses have too many.`,
  ),
};
