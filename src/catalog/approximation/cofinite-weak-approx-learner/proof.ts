import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  keep: line(
    tex`Start with the guess $\mathbb N$. On a pause, or a number that has been seen before, keep the guess.`,
    ({ datum, index }) =>
      `${datum === PAUSE ? 'The text pauses' : `$${datum}$ has been seen before`}, so the output stays ${hyp(index)}.`,
  ),
  guess: line(
    tex`On a new number $x$, output the [[canonical|canonical index]] of $\mathbb N$ without the unseen numbers below $x$.`,
    ({ x, index, greatest }) =>
      `$${x}$ is ${x === greatest ? 'a record' : `new, and below the record $${greatest}$`}. Leave out what is unseen below $${x}$, and output ${hyp(index)}.`,
  ),
};
