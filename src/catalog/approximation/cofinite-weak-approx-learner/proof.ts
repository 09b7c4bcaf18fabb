import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  keep: line(
    tex`Start with $\mathbb N$. On a pause or an old number, keep the guess.`,
    ({ datum, index }) =>
      `${datum === PAUSE ? 'The text pauses' : `$${datum}$ has been seen before`}, so the guess stays ${hyp(index)}.`,
  ),
  guess: line(
    tex`On a new $x$, output the [[canonical|canonical index]] of $\mathbb N$ without the unseen numbers below $x$.`,
    ({ x, index, greatest }) =>
      `$${x}$ is ${x === greatest ? 'a record' : `new, and below the record $${greatest}$`}. Leave out what is unseen below $${x}$, and conjecture ${hyp(index)}.`,
  ),
  variant: line('Every guess holds the data and is cofinite, so it has finitely many errors.'),
  recurs: line(
    tex`Infinitely often $x$ is the least unseen member of the target $L$. Once $x$ is past the true holes, that guess is $L$.`,
  ),
  retired: line(
    tex`Any other guess has a false hole, which gets filled, or lacks a true one, which $x$ passes for good. So only $L$ [[recurs]], and every column clears.`,
  ),
  witness: line(
    tex`A hole lies below a datum, so it can never become a [[record]]. The records are the [[witness-set|witness set]].`,
  ),
};
