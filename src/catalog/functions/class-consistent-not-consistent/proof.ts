import { tex, type Proof } from '../../../kit/words';
import { learnerLine } from '../lib/learner-half';
import { escapeLines, ownIndexLine } from '../lib/lines';
import type { adversary, learner } from './construction';

export const proof: Proof<typeof learner | typeof adversary> = {
  learn: learnerLine(tex`The learner always guesses $f(0)$.`),
  start: ownIndexLine(
    tex`Against a learner $N$, the adversary writes a function $\varphi_e$ that begins with its [[recursion-theorem|own index]] $e$.`,
  ),
  ...escapeLines({
    attempt: tex`With $\sigma$ written before place $x$, ask for $N(\sigma v)$ with $v = 0, 1, 2, \dots$ in turn.`,
    escape: tex`*Escape:* if $N(\sigma v) > x$, put $\varphi_e(x) = v$, and go on to the next place.`,
    collide: tex`*Collision:* if $N(\sigma u) = N(\sigma v)$ for an earlier try $u$, stop writing $\varphi_e$. One of these two strings shows that $N$ is not consistent.`,
    tails: tex`The picture follows both strings with zeros. They need not begin members of the class.`,
    waiting: tex`While $N$ is silent, the adversary waits. The theorem is about learners that always answer.`,
  }),
};
