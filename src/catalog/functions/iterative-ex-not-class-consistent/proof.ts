import { hyp, line, tex, type Proof } from '../../../kit/words';
import { escapeLines, fixedPointsLine } from '../lib/lines';
import type { adversary, learner } from './construction';

export const proof: Proof<typeof learner | typeof adversary> = {
  learn: line(
    tex`From the last guess $d$ and the new value $y$, output $\min(d, y)$. That is the least value so far.`,
    ({ n, datum, guess, last }) =>
      last < 0
        ? `There is no guess yet, so the value $${datum}$ becomes one: ${hyp(guess)}.`
        : tex`The learner is given $${last}$ and $\langle ${n}, ${datum}\rangle$. It ${guess === last ? 'keeps' : 'falls to'} ${hyp(guess)}.`,
  ),
  settles: line(
    tex`The least value of $f$ comes at some place. From there on it is the guess, and it is an index of $f$.`,
  ),
  start: fixedPointsLine(
    tex`Against a class consistent $N$, reuse Theorem 45: take [[recursion-theorem|fixed points]] $a, b < i$, and begin with $i$.`,
  ),
  ...escapeLines({
    attempt: tex`Try the next values $i, i + 1, \dots$`,
    escape: tex`If one always lifts the guess above a rising bound, nothing [[recurs]] on $\varphi_i$.`,
    collide: tex`Otherwise two values share a guess, which misses one.`,
    tails: tex`Follow one with $a$’s and one with $b$’s. Each is then a function whose least value is its index.`,
    waiting: tex`A string on which $N$ is silent begins a member too.`,
  }),
};
