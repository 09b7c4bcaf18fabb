import { hyp, line, plural, tex, waitingLine, type Proof } from '../../../kit/words';
import { frontierLine, ownIndexLine } from '../lib/lines';
import type { movingHole } from './adversary';
import type { learners } from './learner';

export const proof: Proof<typeof learners | typeof movingHole> = {
  learn: frontierLine(
    tex`If all places read are confirmed, or the frontier has just moved, the confident learner guesses $e = f(0)$. Otherwise it guesses the [[patch]] on the frontier. Beside it, the BC learner copies the data and then follows $\varphi_e$.`,
  ),
  start: ownIndexLine(
    tex`Against $N$, the adversary begins $\varphi_e$ with its [[recursion-theorem|own index]] $e$, and opens a hole at $k = 1$.`,
  ),
  probe: line(
    tex`For $s = 0, 1, 2, \dots$, write zeros until the hole has $s$ of them, $0^s$, after it. With $\sigma$ before the hole, ask for $N(\sigma\, t\, 0^s)$ with each $t \le s$.`,
    ({ k, s, most }) =>
      `The hole at $${k}$ has ${plural(s, 'zero')} after it. The largest guess drawn is ${hyp(most)}, ${most > k ? 'above' : 'not above'} $${k}$.`,
  ),
  close: line(
    tex`If one of these guesses is above $k$, close the hole with that $t$. Open a new hole just after the zeros.`,
    ({ k, t, next }) => tex`$\varphi_e(${k}) = ${t}$. The hole moves to $${next}$.`,
  ),
  waiting: waitingLine(
    tex`While $N$ is silent, the adversary waits. The theorem is about learners that always answer.`,
  ),
};
