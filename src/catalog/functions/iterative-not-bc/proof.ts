import { hyp, line, plural, tex, waitingLine, type Proof } from '../../../kit/words';
import { ownIndexLine } from '../lib/lines';
import type { adversary } from './adversary';
import type { learner } from './learner';

export const proof: Proof<typeof learner | typeof adversary> = {
  echo: line(
    tex`The learner guesses each value as it comes. In the duel it reads along as the adversary writes.`,
    ({ n, datum, guess }) => tex`Given $\langle ${n}, ${datum}\rangle$, the learner outputs ${hyp(guess)}.`,
  ),
  start: ownIndexLine(
    tex`Against $N$, the adversary begins $\varphi_e$ with its [[recursion-theorem|own index]] $e$. Call what is written so far $\sigma$.`,
  ),
  search: line(
    tex`Take a $b$ above all values so far, with $\varphi_b = \sigma b^\infty$. [[dovetail|Search]] for an $n \ge 1$ such that the guess of $N$ on $\sigma$ and $n$ copies of $b$ predicts some value $p$.`,
    ({ b, n, guess }) =>
      `After ${plural(n, 'copy', 'copies')} of $${b}$, $N$ says ${hyp(guess)}. Does that predict the next value?`,
  ),
  predicted: line(
    tex`When a prediction is found, append those $n$ copies of $b$.`,
    ({ guess, x, p, n }) =>
      `${hyp(guess)} predicts $${p}$ at place $${x}$. The block of ${plural(n, 'value')} is kept.`,
  ),
  contradict: line(
    tex`Then append a value above $p$ and above all values so far.`,
    ({ x, value, p }) => tex`$\varphi_e(${x}) = ${value}$, and not $${p}$.`,
  ),
  sign: line(
    tex`Append $e$, and begin the next search.`,
    ({ x, e, times }) => tex`$\varphi_e(${x}) = ${e}$. The own index has now come ${plural(times, 'time')}.`,
  ),
  waiting: waitingLine(
    tex`While $N$ is silent, the adversary waits. If that lasts, $N$ fails on $\varphi_b$.`,
  ),
};
