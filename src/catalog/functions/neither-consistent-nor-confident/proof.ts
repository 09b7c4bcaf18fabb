import { line, listed, plural, tex, type Proof } from '../../../kit/words';
import type { holeAtCollision } from '../lib/collisions/adversary';
import { learnerLine } from '../lib/learner-half';
import { escapeLines, ownIndexLine } from '../lib/lines';
import type { learner, markedHoles } from './construction';

export const proof: Proof<typeof learner | typeof holeAtCollision | typeof markedHoles> = {
  learn: learnerLine(
    tex`The class is [[BC]]: copy the data, and then follow $\varphi_{f(0)}$. That is right once the data have passed the last hole.`,
  ),
  start: ownIndexLine(
    tex`*One hole defeats consistency.* Against $N$, begin $\varphi_e$ with its [[recursion-theorem|own index]].`,
  ),
  ...escapeLines({
    attempt: tex`Try $v = 0, 1, 2, \dots$ as the next value.`,
    escape: tex`Keep one that lifts $N$ above all its earlier guesses. If there always is one, nothing [[recurs]].`,
    collide: tex`If two values share a guess, leave a hole there.`,
    tails: tex`With zeros after it, both fillings are in the class, and the guess misses one.`,
    waiting: tex`Here $N$ is taken to answer on every input.`,
  }),
  markers: line(
    tex`*Uncounted holes defeat confidence.* After $\varphi_e(0) = e$, run the [[marker|markers]] of Theorem 32 on a set $W_d$. Marker $i$ keeps a hole until $\varphi_i$ can be contradicted there. It comes to rest just if $W_d$ misses at least $i$ numbers.`,
    ({ cells, movers }) =>
      `The first columns of markers add ${plural(cells, 'value')}. ${
        movers.length === 0
          ? 'No marker moves.'
          : `Moving on: ${movers.length > 1 ? 'markers' : 'marker'} ${listed(movers.length, (k) => String(movers[k]))}.`
      }`,
  ),
  argument: line(
    tex`The rest is an argument, and is not run. A [[low]] [[PA-complete]] set fills the holes, and the result is in the class just if $W_d$ is [[cofinite]]. By checking a confident learner’s recurring index, [[K|K′]] could decide that, which it cannot.`,
  ),
};
