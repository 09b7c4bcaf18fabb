import { indexName, line, tex, type Proof } from '../../../kit/words';
import type { holeAtCollision } from '../lib/collisions/adversary';
import { escapeLines, frontierLine } from '../lib/lines';
import type { learner } from './learner';

export const proof: Proof<typeof learner | typeof holeAtCollision> = {
  learn: frontierLine(
    tex`If all places read are confirmed, or the frontier has just moved, the learner guesses $E$. Otherwise it guesses the [[patch]] on the frontier.`,
  ),
  start: line(
    tex`Against $N$, the adversary writes a description $\varphi_e$, and begins the text with its [[recursion-theorem|own index]] $e$.`,
    ({ e }) => tex`The own index is ${indexName(e)}. Nothing of $\varphi_e$ is written yet.`,
  ),
  ...escapeLines({
    attempt: tex`With the text $\sigma$ before place $x$, ask for $N(\sigma v)$ with $v = 0, 1, 2, \dots$ in turn.`,
    escape: tex`*Escape:* if $N(\sigma v)$ is above all guesses along $\sigma$, append $v$ to the text and put $\varphi_e(x - 1) = v$.`,
    collide: tex`*Collision:* if $N(\sigma u) = N(\sigma v)$ for an earlier try $u$, the text takes $u$ and its twin takes $v$. Leave a hole at $\varphi_e(x - 1)$.`,
    tails: tex`Continue the text, the twin and $\varphi_e$ with zeros.`,
    waiting: tex`While $N$ is silent, the adversary waits. The theorem is about learners that always answer.`,
  }),
};
