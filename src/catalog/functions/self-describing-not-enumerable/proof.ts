import { grouped, hyp, line, tex } from '../../../kit/words';

export const proof = {
  own: line(
    tex`Let one program compute total functions $f_0, f_1, \dots$. By the [[recursion-theorem|recursion theorem]], put $\varphi_e(0) = e$.`,
    (e: number) =>
      tex`The fixed point is ${hyp(e)}. Place $0$ is now used up, so the diagonal moves one place to the right.`,
  ),
  wait: line(
    'Compute $f_x(x+1)$. This ends, since $f_x$ is total.',
    (x: number, steps: number) =>
      `$f_{${x}}(${x + 1})$ has given no answer in ${grouped(steps)} steps. The diagonal has to wait.`,
  ),
  differ: line(
    tex`Put $\varphi_e(x+1) = f_x(x+1) + 1$.`,
    (x: number, value: number) =>
      tex`$f_{${x}}(${x + 1}) = ${value - 1}$, so $\varphi_e(${x + 1}) = ${value}$. Now $\varphi_e \ne f_{${x}}$.`,
  ),
  learn: line(
    'The learner that always outputs $f(0)$ is confident, and right on every self-describing function.',
    (e: number) => `The learner outputs ${hyp(e)}, the first value that it read.`,
  ),
  missing: line(tex`So $\varphi_e$ is total, self-describing and learnt, and it is none of the $f_x$.`),
};
