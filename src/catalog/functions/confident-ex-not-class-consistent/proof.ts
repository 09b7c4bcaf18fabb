import { indexName, line, tex, type Proof } from '../../../kit/words';
import { learnerLine } from '../lib/learner-half';
import { escapeLines, fixedPointsLine } from '../lib/lines';
import type { adversary, learner } from './construction';

export const proof: Proof<typeof learner | typeof adversary> = {
  least: learnerLine(tex`*Proof 1.* The learner guesses the least value seen so far.`),
  zero: learnerLine(
    tex`*Proof 2.* The learner guesses $f(0)$ until a $0$ comes. From then on it guesses the values before that $0$, followed by zeros.`,
  ),
  double: fixedPointsLine(
    tex`*Proof 1.* Against $N$, the adversary writes three functions, with their [[recursion-theorem|own indices]] $a < b < i$. Until a collision, the text is written to $\varphi_i$. It begins with $i$, and only values $\ge i$ are tried.`,
  ),
  single: line(
    tex`*Proof 2.* Against $N$, the adversary writes one function, with its own index $e > 0$. Until a collision, the text is written to $\varphi_e$. It begins with $e$. Only values $\ge 1$ are tried.`,
    ({ e }) => `The own index is ${indexName(e)}. The text begins with $${e}$, and $0$ is never tried.`,
  ),
  ...escapeLines({
    attempt: tex`With the text $\sigma$ before place $x$, ask for $N(\sigma v)$ with each such value $v$ in turn.`,
    escape: tex`*Escape:* if $N(\sigma v)$ is above the bound, append $v$ to the text. The bound is $i + x$ in proof 1, and $x$ in proof 2.`,
    collide: tex`*Collision:* if $N(\sigma u) = N(\sigma v)$ for an earlier try $u$, the text takes $u$ and its twin takes $v$.`,
    tails: tex`In proof 1, continue the text as $\varphi_a = \sigma u a^\infty$, and the twin as $\varphi_b = \sigma v b^\infty$. In proof 2, continue both with zeros.`,
    waiting: tex`While $N$ is silent, the adversary waits. The theorem is about learners that always answer.`,
  }),
};
