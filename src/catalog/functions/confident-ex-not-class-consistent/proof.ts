import { hyp, line, tex } from '../../../kit/words';
import { chaseLines } from '../lib/chase-lines';
import { readingLine } from '../lib/learner-half';

export const sayFixedPoints = (a: number, b: number, i: number) =>
  tex`The fixed points are ${hyp(a)}, ${hyp(b)} and ${hyp(i)}. The text begins with $${i}$, and no smaller value is tried.`;

export const proof = {
  least: readingLine(
    tex`*Proof 1.* Take the $f$ whose least value is an index of $f$. Output the least value seen: on any input it falls only finitely often.`,
  ),
  zero: readingLine(
    tex`*Proof 2.* $L$ holds the [[self-describing]] $f$ without zeros, and each $\sigma 0^\infty$ with none in $\sigma$. Output $f(0)$ until a $0$ comes, and then the table.`,
  ),
  double: line(
    tex`Against $N$, proof 1 takes a double [[recursion-theorem|fixed point]] $a, b$ and a third, $i$, above both. It begins with $i$ and uses values $\ge i$.`,
    sayFixedPoints,
  ),
  single: line(
    tex`Proof 2 begins with an own index $e > 0$ and uses values $\ge 1$.`,
    (e: number) => `The fixed point is ${hyp(e)}. The text begins with $${e}$, and $0$ is never tried.`,
  ),
  ...chaseLines({
    attempt: tex`Try the values $v$ in turn after the text $\sigma$.`,
    escape: tex`If $N(\sigma v)$ passes a rising bound, append $v$. Endless escapes give a member of the class on which nothing [[recurs]].`,
    collide: tex`Otherwise $N(\sigma u) = N(\sigma v)$ for some $u < v$, and $N$ is inconsistent on one of them.`,
    tails: tex`Both lead into the class: as $\varphi_a = \sigma u a^\infty$ and $\varphi_b = \sigma v b^\infty$, or in proof 2 with zeros.`,
    waiting: tex`So does a string on which $N$ stays silent.`,
  }),
};
