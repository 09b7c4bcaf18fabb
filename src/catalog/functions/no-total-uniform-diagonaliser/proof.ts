import { hyp, line, numeral, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  start: line(
    tex`Let $M_{g(k)}$ say $r(k)$ while the data agree with $\varphi_{r(k)}$, and tables after that. By the [[recursion-theorem|recursion theorem]] take $e$ with $M_e = M_{g(e)}$.`,
    ({ e, plan }) =>
      `The fixed point is $e = ${e}$. The function meant to defeat it has the index $r(e) = ${plan}$.`,
  ),
  ordinary: line(
    tex`Against an ordinary learner $M_k$, the function $\varphi_{r(k)}$ may well differ from every prediction.`,
    ({ n, value, predicted }) =>
      tex`$\varphi_{r(k)}(${n}) = ${value}$. ${n === 0 ? '$M_k$ makes its first guess.' : predicted === undefined ? 'The guess of $M_k$ gave no prediction in time.' : `$M_k$ had predicted $${numeral(predicted)}$.`}`,
  ),
  wait: line(
    tex`$M_e$ runs $\varphi_{r(e)}$ on the places read. That ends, since every $\varphi_{r(k)}$ is total.`,
    ({ n }) =>
      tex`$\varphi_{r(e)}(${n})$ has not halted so far. If it never does, $r$ breaks the hypothesis.`,
  ),
  agree: line(
    tex`On the text for $\varphi_{r(e)}$ it always says $r(e)$, and so learns the very function that was built against it.`,
    ({ n, index }) => tex`The data agree with $\varphi_{r(e)}$ up to $${n}$, so $M_e$ says ${hyp(index)}.`,
  ),
  table: line(
    tex`On other data it says a table. So $M_e$ is total, and [[consistent]] on every input.`,
    ({ index }) => tex`The data have left $\varphi_{r(e)}$, so $M_e$ says ${hyp(index)}.`,
  ),
  moral: line(
    'Theorem 61 escapes this: against a learner that does not always answer, its functions need not be total.',
  ),
};
