import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import { D, untriple, type learner } from './learner';

const after = (datum: number): string =>
  datum === PAUSE ? 'After a pause' : tex`After $\langle ${untriple(datum).join(',')}\rangle$`;

export const proof: Proof<typeof adversary | typeof learner> = {
  each: line(
    tex`Each family alone is learnt by reading $d$ and $e$ off the first triple.`,
    ({ guess }) => `The family’s learner says ${hyp(guess)}.`,
  ),
  start: line(
    tex`Let $W_d = \mathbb N$. By the [[recursion-theorem|recursion theorem]] we may build $W_e$, starting from $\{0\}$.`,
    ({ e, short, long }) =>
      tex`$d = ${D}$ and $e = ${e}$. $M$ names the short set by $\langle d,e,1\rangle = ${short}$, and the long one by $\langle d,e,0\rangle = ${long}$.`,
  ),
  short: line(
    tex`Show the short set $U_{\langle d,e,1\rangle}$, and pause until $M$ names it.`,
    ({ datum, answer, arrived }) =>
      `${after(datum)}, $M$ says ${answer}. ${arrived ? 'Now move on.' : 'Keep waiting.'}`,
  ),
  long: line(
    tex`Show new triples until $M$ names the long set $U_{\langle d,e,0\rangle}$.`,
    ({ datum, answer, arrived }) =>
      `${after(datum)}, $M$ says ${answer}. ${arrived ? 'Now stop.' : 'Show another.'}`,
  ),
  catchUp: line(
    tex`Put their last parts into $W_e$, and repeat.`,
    ({ size }) => `$W_e$ now holds the numbers below $${size}$, and the data are the short set again.`,
  ),
  stuck: line('If a wait never ends, $M$ withholds the only name of the target.'),
  both: line(
    tex`Otherwise $W_e = \mathbb N$ and both names [[recurs|recur]]. With no padding, $M$ cannot retire either.`,
  ),
};
