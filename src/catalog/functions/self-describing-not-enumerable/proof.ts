import { grouped, hyp, line, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  own: line(
    tex`Let one program compute total functions $f_0, f_1, \dots$. By the [[recursion-theorem|recursion theorem]], put $\varphi_e(0) = e$.`,
    ({ e }) =>
      tex`The fixed point is ${hyp(e)}. Place $0$ is now used up, so the diagonal moves one place to the right.`,
  ),
  wait: line(
    'Compute $f_x(x+1)$. This ends, since $f_x$ is total.',
    ({ i, steps }) =>
      `$f_{${i}}(${i + 1})$ has given no answer in ${grouped(steps)} steps. The diagonal has to wait.`,
  ),
  differ: line(
    tex`Put $\varphi_e(x+1) = f_x(x+1) + 1$.`,
    ({ i, value }) =>
      tex`$f_{${i}}(${i + 1}) = ${value - 1}$, so $\varphi_e(${i + 1}) = ${value}$. Now $\varphi_e \ne f_{${i}}$.`,
  ),
  learn: line(
    'The learner that always outputs $f(0)$ is confident, and right on every self-describing function.',
    ({ guess }) => `The learner outputs ${hyp(guess)}, the first value that it read.`,
  ),
  missing: line(tex`So $\varphi_e$ is total, self-describing and learnt, and it is none of the $f_x$.`),
};
