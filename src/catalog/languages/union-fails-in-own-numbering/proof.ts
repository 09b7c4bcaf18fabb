import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import { D, untriple, type learner } from './learner';

const after = (datum: number): string =>
  datum === PAUSE ? 'After a pause' : tex`After $\langle ${untriple(datum).join(',')}\rangle$`;

export const proof: Proof<typeof adversary | typeof learner> = {
  each: line(
    tex`The learner of one family: read $d$ and $e$ off the first triple, and say that family’s name for them.`,
    ({ guess }) => `The family’s learner says ${hyp(guess)}.`,
  ),
  start: line(
    tex`By the [[recursion-theorem|recursion theorem]], take an $e$ such that $W_e$ is the set built below. It starts as $\{0\}$.`,
    ({ e, short, long }) =>
      tex`$d = ${D}$ and $e = ${e}$. $M$ names the short set by $\langle d,e,1\rangle = ${short}$, and the long one by $\langle d,e,0\rangle = ${long}$.`,
  ),
  short: line(
    tex`Show the short set $U_{\langle d,e,1\rangle}$, and pause until $M$ names it.`,
    ({ datum, answer, arrived }) =>
      `${after(datum)}, $M$ says ${answer}. ${arrived ? 'Now move on.' : 'Keep waiting.'}`,
  ),
  long: line(
    tex`Show the next triples $\langle d,e,x\rangle$ in order, until $M$ names the long set $U_{\langle d,e,0\rangle}$.`,
    ({ datum, answer, arrived }) =>
      `${after(datum)}, $M$ says ${answer}. ${arrived ? 'Now stop.' : 'Show another.'}`,
  ),
  catchUp: line(
    tex`Put each such $x$ into $W_e$. That ends a *round*. Go back to the pauses.`,
    ({ size }) => `$W_e$ now holds the numbers below $${size}$, and the data are the short set again.`,
  ),
};
