import { grouped, hyp, line, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  own: line(
    tex`By the [[recursion-theorem|recursion theorem]], let the diagonal $\varphi_e$ begin with its own program: $\varphi_e(0) = e$.`,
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
    'The learner always guesses the first value that it has read.',
    ({ guess }) => `The learner outputs ${hyp(guess)}, the first value that it read.`,
  ),
};
