import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  nonzero: line(
    tex`On a new pair $\langle x, y\rangle$ with $y > 0$, output the [[canonical|canonical index]] of the function that has the nonzero values seen, and is $0$ elsewhere.`,
    ({ x, y, index }) => `$f(${x}) = ${y}$ is news. Conjecture ${hyp(index)}.`,
  ),
  same: line(
    'On a zero, a repeat or a pause, that function stays the same: output its index. At the start it is $0$ everywhere.',
    ({ datum, x, y, index }) =>
      `${datum === PAUSE ? 'The text pauses' : `$f(${x}) = ${y}$, which is no surprise`}. The guess is ${hyp(index)}.`,
  ),
};
