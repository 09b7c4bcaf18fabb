import { hyp, line, tex, type Proof } from '../../../kit/words';
import { escapeLines } from '../lib/lines';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  start: line(
    tex`Given a learner $N$, write two programs $f$ and $g$ together. Both begin with $0$.`,
    ({ f, g }) => `The programs are ${hyp(f)} and ${hyp(g)}. Each has $0$ at place $0$.`,
  ),
  ...escapeLines({
    attempt: tex`With $\sigma$ written on places $0, \dots, s$, ask for $N(\sigma v)$ with $v = 0, 1, 2, \dots$. Only $s + 1$ guesses are $\le s$, so $s + 2$ tries are enough for one of two things.`,
    escape: tex`*Escape:* $N(\sigma v) > s$. Append $v$ to both functions. If this always happens, $f = g$ and no index [[recurs]] on it.`,
    collide: tex`*Collision:* $N(\sigma u) = N(\sigma v)$ with $u < v$. Give $u$ to $f$ and $v$ to $g$. The guess cannot fit both.`,
    tails: tex`After a collision, continue both with zeros. They are total, and $N$ is inconsistent on one.`,
    waiting: tex`If $N$ never answers some question, $f$ and $g$ stay finite. But a consistent learner answers on every input.`,
  }),
};
