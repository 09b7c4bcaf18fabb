import { hyp, line, numeral, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  start: line(
    tex`Let $M_{g(k)}$ say $r(k)$ while the data agree with $\varphi_{r(k)}$, and tables after that. By the [[recursion-theorem|recursion theorem]] take $e$ with $M_e = M_{g(e)}$.`,
    ({ e, plan }) =>
      `The fixed point $e$ is ${hyp(e)}. The program $r(e)$ that is meant to defeat it is ${hyp(plan)}.`,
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
    tex`If all the data agree with $\varphi_{r(e)}$, then $M_e$ says $r(e)$.`,
    ({ n, index }) => tex`The data agree with $\varphi_{r(e)}$ up to $${n}$, so $M_e$ says ${hyp(index)}.`,
  ),
  table: line(
    tex`If they do not, $M_e$ says the table of the data.`,
    ({ index }) => tex`The data have left $\varphi_{r(e)}$, so $M_e$ says ${hyp(index)}.`,
  ),
};
