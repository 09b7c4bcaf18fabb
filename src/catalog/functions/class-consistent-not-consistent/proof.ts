import { tex, type Proof } from '../../../kit/words';
import { learnerLine } from '../lib/learner-half';
import { escapeLines, ownIndexLine } from '../lib/lines';
import type { adversary, learner } from './construction';

export const proof: Proof<typeof learner | typeof adversary> = {
  learn: learnerLine(
    tex`Always output $f(0)$. On a [[self-describing]] $f$ that is right from the start, and so it fits all data.`,
  ),
  start: ownIndexLine(
    tex`Let $N$ be consistent on *all* inputs. By the [[recursion-theorem|recursion theorem]], start a function $\varphi_e$ with its own index $e$.`,
  ),
  ...escapeLines({
    attempt: tex`With $\sigma$ written below place $x$, ask for $N(\sigma v)$ with $v = 0, 1, 2, \dots$`,
    escape: tex`Once $N(\sigma v) > x$, let $\varphi_e(x) = v$. If that always happens, $\varphi_e$ is self-describing and $N$ never settles on it.`,
    collide: tex`Otherwise $N(\sigma u) = N(\sigma v)$ for some $u < v$, and that guess misses one of them.`,
    tails: tex`These two texts need not be in the class. That is why class consistency survives a collision, and consistency does not.`,
    waiting: tex`Nor may a consistent $N$ stay silent on any input.`,
  }),
};
