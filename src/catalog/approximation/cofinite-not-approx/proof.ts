import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  choose: line(
    tex`Begin a round: withhold the least $w \in L \cap V$ that has not been shown.`,
    ({ w }) => tex`The least unshown member of $L \cap V$ is $w = ${w}$. Withhold it.`,
  ),
  wait: line(
    tex`Wait: show the unshown members of $L - \{w\}$ in ascending order, as long as the guess of $M$ contains $w$.`,
    ({ datum, guess, w }) => `After $${datum}$, $M$ outputs ${hyp(guess)}. That guess still contains $${w}$.`,
  ),
  caught: line(
    'The wait ends when a guess omits $w$. That guess is wrong about $L$ at a place in $V$.',
    ({ datum, guess, w }) =>
      `After $${datum}$, $M$ outputs ${hyp(guess)}. That guess omits $${w}$, which is in $L$ and in $V$.`,
  ),
  release: line(
    'Show the rest of $L$ up to and including $w$, and begin the next round.',
    ({ datum, guess, w }) =>
      `Show $${datum}$${datum === w ? ' after all' : `, on the way to $${w}$`}. $M$ outputs ${hyp(guess)}.`,
  ),
};
