import { hyp, line, plural, tex, waitingLine, type Proof } from '../../../kit/words';
import { frontierLine, ownIndexLine } from '../lib/lines';
import type { movingHole } from './adversary';
import type { learners } from './learner';

export const proof: Proof<typeof learners | typeof movingHole> = {
  learn: frontierLine(
    tex`*Confident.* The frontier is the first place where $\varphi_e$, for $e = f(0)$, has not answered. If it has just moved, output $e$; otherwise [[patch]] $e$ there. It moves for ever or rests, so one index [[recurs]].`,
  ),
  copy: line(tex`*BC.* Copy the data, and then follow $\varphi_e$.`),
  start: ownIndexLine(
    tex`*Not Ex.* Against $N$, begin $\varphi_e$ with its [[recursion-theorem|own index]], and leave a hole at $k = 1$.`,
  ),
  probe: line(
    tex`With $\sigma$ before the hole, write one more zero after it, the $s$-th. Ask for $N(\sigma\, t\, 0^s)$ with each $t \le s$.`,
    ({ k, s, most }) =>
      `The hole at $${k}$ has ${plural(s, 'zero')} after it. The largest guess drawn is ${hyp(most)}, ${most > k ? 'above' : 'not above'} $${k}$.`,
  ),
  close: line(
    tex`If a guess exceeds $k$, fill the hole with that $t$ and open a new one after the zeros. If every hole closes, $N$ does not converge on $\varphi_e$.`,
    ({ k, t, next }) => tex`$\varphi_e(${k}) = ${t}$. The hole moves to $${next}$.`,
  ),
  stuck: line(
    tex`If a hole stays, then on every filling $N$ ends up guessing at most $k$. A value above all the $\varphi_l(k)$ with $l \le k$ makes each such guess wrong.`,
  ),
  waiting: waitingLine(tex`Here $N$ is taken to answer on every input.`),
};
