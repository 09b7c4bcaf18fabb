import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { holeAtCollision } from '../lib/collisions/adversary';
import { escapeLines, frontierLine } from '../lib/lines';
import type { learner } from './learner';

export const proof: Proof<typeof learner | typeof holeAtCollision> = {
  learn: frontierLine(
    tex`Let $E$ give $e = f(0)$ and then $\varphi_e$, shifted right. The frontier is the first datum that $E$ has not confirmed. If there is none, or it has just moved, output $E$; otherwise [[patch]] $E$ there.`,
  ),
  settles: line(
    tex`With no exception, every guess is right and only $E$ [[recurs]]. With one, the patch comes to rest on it. Only the guesses before that can be inconsistent.`,
  ),
  start: line(
    tex`Against $N$, begin a text with an [[recursion-theorem|own index]] $e$. Its value at $x$ will be $\varphi_e(x - 1)$.`,
    ({ e }) => tex`The fixed point is ${hyp(e)}. Nothing of $\varphi_e$ is written yet.`,
  ),
  ...escapeLines({
    attempt: tex`Try $v = 0, 1, 2, \dots$ as the next value.`,
    escape: tex`If $N$ then exceeds all its earlier guesses, keep $v$. Endless escapes leave no recurring index.`,
    collide: tex`If two values share a guess, leave $\varphi_e$ undefined there. That is the one exception allowed.`,
    tails: tex`Continue with zeros. Both texts are in the class, and the shared guess misses one.`,
    waiting: tex`The proof takes $N$ to answer on every input.`,
  }),
};
