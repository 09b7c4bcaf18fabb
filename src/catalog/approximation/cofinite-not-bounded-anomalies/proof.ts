import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  withhold: line(
    tex`Begin a round: withhold the set $F$ of the least $2k + 1$ unshown numbers.`,
    ({ first, last }) =>
      first === last ? tex`Withhold $F = \{${first}\}$.` : tex`Withhold $F = \{${first}, \dots, ${last}\}$.`,
  ),
  wait: line(
    tex`Show the other unshown numbers in ascending order, as long as the guess of $M$ omits at most $k$ members of $F$.`,
    ({ datum, guess, omitted, kept }) =>
      tex`After $${datum}$, $M$ outputs ${hyp(guess)}. That guess contains $${kept}$ of the numbers in $F$, and omits $${omitted}$. If $F$ never comes, that is too many errors.`,
  ),
  caught: line(
    tex`Stop when a guess omits more than $k$ members of $F$.`,
    ({ datum, guess, omitted, k }) =>
      tex`After $${datum}$, $M$ outputs ${hyp(guess)}. That guess omits $${omitted} > ${k}$ members of $F$: too many errors on $\mathbb N$.`,
  ),
  release: line(
    'Show the members of $F$. That ends the round, and the next begins.',
    ({ datum, guess }) => `Show $${datum}$ after all. $M$ outputs ${hyp(guess)}.`,
  ),
};
