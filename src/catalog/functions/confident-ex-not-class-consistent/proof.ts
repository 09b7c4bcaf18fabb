import { hyp, line, tex, type Proof } from '../../../kit/words';
import { learnerLine } from '../lib/learner-half';
import { escapeLines, fixedPointsLine } from '../lib/lines';
import type { adversary, learner } from './construction';

export const proof: Proof<typeof learner | typeof adversary> = {
  least: learnerLine(
    tex`*Proof 1.* Take the $f$ whose least value is an index of $f$. Output the least value seen: on any input it falls only finitely often.`,
  ),
  zero: learnerLine(
    tex`*Proof 2.* $L$ holds the [[self-describing]] $f$ without zeros, and each $\sigma 0^\infty$ with none in $\sigma$. Output $f(0)$ until a $0$ comes, and then the table.`,
  ),
  double: fixedPointsLine(
    tex`Against $N$, proof 1 takes a double [[recursion-theorem|fixed point]] $a, b$ and a third, $i$, above both. It begins with $i$ and uses values $\ge i$.`,
  ),
  single: line(
    tex`Proof 2 begins with an own index $e > 0$ and uses values $\ge 1$.`,
    ({ e }) => `The fixed point is ${hyp(e)}. The text begins with $${e}$, and $0$ is never tried.`,
  ),
  ...escapeLines({
    attempt: tex`Try the values $v$ in turn after the text $\sigma$.`,
    escape: tex`If $N(\sigma v)$ passes a rising bound, append $v$. Endless escapes give a member of the class on which nothing [[recurs]].`,
    collide: tex`Otherwise $N(\sigma u) = N(\sigma v)$ for some $u < v$, and $N$ is inconsistent on one of them.`,
    tails: tex`Both lead into the class: as $\varphi_a = \sigma u a^\infty$ and $\varphi_b = \sigma v b^\infty$, or in proof 2 with zeros.`,
    waiting: tex`So does a string on which $N$ stays silent.`,
  }),
};
