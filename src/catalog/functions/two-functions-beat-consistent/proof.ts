import { hyp, line, tex, type Proof } from '../../../kit/words';
import { escapeLines } from '../lib/lines';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  start: line(
    tex`Given a learner $N$, write two functions $f$ and $g$ together. Both begin with $0$.`,
    ({ f, g }) => `The programs are ${hyp(f)} and ${hyp(g)}. Each has $0$ at place $0$.`,
  ),
  ...escapeLines({
    attempt: tex`With $\sigma$ written before place $x$, ask for $N(\sigma v)$ with $v = 0, 1, 2, \dots$ in turn.`,
    escape: tex`*Escape:* if $N(\sigma v) > x - 1$, give both functions the value $v$ at $x$, and go on to the next place.`,
    collide: tex`*Collision:* if $N(\sigma u) = N(\sigma v)$ for an earlier try $u$, put $f(x) = u$ and $g(x) = v$.`,
    tails: tex`After a collision, continue both functions with zeros.`,
    waiting: tex`While $N$ is silent, the adversary waits. The theorem is about learners that always answer.`,
  }),
};
