import { hyp, indexName, line, tex, type Proof } from '../../../kit/words';
import { escapeLines, fixedPointsLine } from '../lib/lines';
import type { adversary, learner } from './construction';

export const proof: Proof<typeof learner | typeof adversary> = {
  learn: line(
    tex`The learner first guesses $f(0)$. From then on, given its last guess $d$ and the new value $y$, it guesses $\min(d, y)$.`,
    ({ n, datum, guess, last }) =>
      last < 0
        ? `There is no guess yet, so the value $${datum}$ becomes one: ${hyp(guess)}.`
        : tex`The learner is given ${indexName(last)} and $\langle ${n}, ${datum}\rangle$. It ${guess === last ? 'keeps' : 'falls to'} ${hyp(guess)}.`,
  ),
  start: fixedPointsLine(
    tex`Against $N$, the adversary writes three functions, with their [[recursion-theorem|own indices]] $a < b < i$. The text begins with $i$. Until a collision, it is written to $\varphi_i$.`,
  ),
  ...escapeLines({
    attempt: tex`With the text $\sigma$ before place $x$, ask for $N(\sigma v)$ with $v = i, i + 1, \dots$ in turn.`,
    escape: tex`*Escape:* if $N(\sigma v) > i + x$, put $\varphi_i(x) = v$, and go on to the next place.`,
    collide: tex`*Collision:* if $N(\sigma u) = N(\sigma v)$ for an earlier try $u$, the text takes $u$ and its twin takes $v$.`,
    tails: tex`Continue the text as $\varphi_a = \sigma u a^\infty$, and the twin as $\varphi_b = \sigma v b^\infty$.`,
    waiting: tex`While $N$ is silent, the adversary waits. The theorem is about learners that always answer.`,
  }),
};
