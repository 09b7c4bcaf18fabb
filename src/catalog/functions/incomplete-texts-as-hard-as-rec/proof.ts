import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  pass: line(
    tex`Keep $f(0)$ back, and show $M$ a pause in its place. Then pass it each later pair $\langle n, f(n)\rangle$.`,
    ({ n, datum, guess }) =>
      tex`${n === 0 ? `$f(0) = ${datum}$ is kept back, and $M$ sees a pause` : tex`$M$ sees $\langle ${n}, ${datum}\rangle$`}. It says ${hyp(guess)}.`,
  ),
  patch: line(
    tex`Output the guess of $M$, [[patch|patched]] to give $f(0)$ at $0$.`,
    ({ index }) => `Put the first value back, and output ${hyp(index)}.`,
  ),
  blame: line(
    tex`If an output ever contradicts the data, $M$ has broken its promise. For by the [[recursion-theorem|recursion theorem]] some $\varphi_e$ is $e, f(1), \dots, f(n), 0, 0, \dots$, and $M$ has seen only pairs of that.`,
    ({ guess, x, e }) =>
      tex`${hyp(guess)} contradicts $f(${x})$. But $M$ has seen only pairs of the self-describing $\varphi_{${e}}$, so $M$ is at fault.`,
  ),
};
