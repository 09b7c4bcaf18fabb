import { hyp, line, plural, tex, waitingLine, type Proof } from '../../../kit/words';
import { ownIndexLine } from '../lib/lines';
import type { adversary } from './adversary';
import type { learner } from './learner';

export const proof: Proof<typeof learner | typeof adversary> = {
  echo: line(
    tex`Output each value as it comes. On a member of the class just one value [[recurs]], and it is an index.`,
    ({ n, datum, guess }) => tex`Given $\langle ${n}, ${datum}\rangle$, the learner outputs ${hyp(guess)}.`,
  ),
  start: ownIndexLine(
    tex`Against a BC learner $N$, begin $\varphi_e$ with its [[recursion-theorem|own index]]. Call what is written $\sigma$.`,
  ),
  search: line(
    tex`Take a fixed point $b$ above all values so far, with $\varphi_b = \sigma b^\infty$. [[dovetail|Dovetail]] for an $n$ such that the guess $N(\sigma b^n)$ gives some value $p$ at the next place.`,
    ({ b, n, guess }) =>
      `After ${plural(n, 'copy', 'copies')} of $${b}$, $N$ says ${hyp(guess)}. Does that predict the next value?`,
  ),
  predicted: line(
    tex`If there is none, $N$ fails on $\varphi_b$, which is in the class. If there is, append $b^n$.`,
    ({ guess, x, p, n }) =>
      `${hyp(guess)} predicts $${p}$ at place $${x}$. The block of ${plural(n, 'value')} is kept.`,
  ),
  contradict: line(
    tex`Then append a value above $p$ and all values so far. That guess of $N$ is now wrong.`,
    ({ x, value, p }) => tex`$\varphi_e(${x}) = ${value}$, and not $${p}$.`,
  ),
  sign: line(
    tex`Append $e$, and repeat. If this never stops, only $e$ recurs in $\varphi_e$, and $N$ is wrong on it infinitely often.`,
    ({ x, e, times }) => tex`$\varphi_e(${x}) = ${e}$. The own index has now come ${plural(times, 'time')}.`,
  ),
  waiting: waitingLine(tex`If $N$ itself is silent on some $\sigma b^n$, it fails on $\varphi_b$ too.`),
};
