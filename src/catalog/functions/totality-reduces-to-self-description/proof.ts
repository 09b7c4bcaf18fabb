import { grouped, hyp, line, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  name: line(
    tex`By the [[recursion-theorem|recursion theorem]] with a parameter, compute from $e$ an index $n(e)$ with $\varphi_{n(e)}(0) = n(e)$.`,
    ({ e, index }) => `${hyp(e)} is sent to ${hyp(index)}. To compute this index, nothing had to be run.`,
  ),
  follow: line(
    tex`For $x > 0$, put $\varphi_{n(e)}(x) = 0$ once $\varphi_e$ has halted on all of $0, \dots, x$.`,
    ({ e, index, x }) =>
      `${hyp(e)} has halted on all places up to $${x}$, so ${hyp(index)} is now defined that far.`,
  ),
  wait: line(
    'Until then, wait. One place without an answer holds up all the later ones.',
    ({ e, x, steps }) =>
      `After ${grouped(steps)} steps, the image of ${hyp(e)} has still not reached place $${x}$.`,
  ),
};
