import { line, listed, plural, tex, type Proof } from '../../../kit/words';
import type { holeAtCollision } from '../lib/collisions/adversary';
import { learnerLine } from '../lib/learner-half';
import { escapeLines, ownIndexLine } from '../lib/lines';
import type { learner, markedHoles } from './construction';

export const proof: Proof<typeof learner | typeof holeAtCollision | typeof markedHoles> = {
  learn: learnerLine(
    tex`*BC.* The learner guesses a program that copies the data, and then follows $\varphi_{f(0)}$.`,
  ),
  start: ownIndexLine(
    tex`*Against consistency.* The adversary writes a description $\varphi_e$. It and the text begin with its [[recursion-theorem|own index]] $e$.`,
  ),
  ...escapeLines({
    attempt: tex`With the text $\sigma$ before place $x$, ask for $N(\sigma v)$ with $v = 0, 1, 2, \dots$ in turn.`,
    escape: tex`*Escape:* if $N(\sigma v)$ is above all guesses along $\sigma$, append $v$ to the text and put $\varphi_e(x) = v$.`,
    collide: tex`*Collision:* if $N(\sigma u) = N(\sigma v)$ for an earlier try $u$, the text takes $u$ and its twin takes $v$. Leave a hole at $\varphi_e(x)$.`,
    tails: tex`Continue the text, the twin and $\varphi_e$ with zeros.`,
    waiting: tex`While $N$ is silent, the adversary waits. The theorem is about learners that always answer.`,
  }),
  markers: line(
    tex`*Against confidence.* $\theta_d$ begins with its own index $e_d$. At stage $t$, in each column $i \le t$, write $0$ in the blanks up to row $t$, but not in the [[marker]]’s own cell $x$. If $x$ is blank and $\varphi_i(x)$ halts within $t$ steps, write $1$ there if it gives $0$, and $0$ otherwise. If fewer than $i$ numbers up to the marker’s row look like gaps, move the marker to row $t + 1$.`,
    ({ cells, movers }) =>
      `The first columns of markers add ${plural(cells, 'value')}. ${
        movers.length === 0
          ? 'No marker moves.'
          : `Moving on: ${movers.length > 1 ? 'markers' : 'marker'} ${listed(movers.length, (k) => String(movers[k]))}.`
      }`,
  ),
};
