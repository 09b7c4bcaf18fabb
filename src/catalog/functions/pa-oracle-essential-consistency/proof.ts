import { hyp, indexName, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  list: line(
    tex`Let $\psi_c$ be $\varphi_c$ up to its first undefined input. List all triples $(e_s, x_s, y_s)$ with $\psi_{e_s}(x_s) = y_s$, without repeats.`,
    ({ n, s }) =>
      `For $f[${n}]$ the search has reached $s = ${s}$ and found only programs that contradict the data.`,
  ),
  search: line(
    tex`On the data $f[n] = f(0) \dots f(n)$, find the first $s \ge n$ such that no triple of $e_s$ up to the $s$-th contradicts the data. The bound is $e_s$.`,
    ({ n, s, bound }) =>
      `$n = ${n}$: ${s > n ? `after ${plural(s - n, 'triple')} of contradicted programs, ` : ''}$s = ${s}$ belongs to ${hyp(bound)}, which has no contradiction yet.`,
  ),
  ask: line(
    tex`Ask the [[PA-complete]] oracle for a program $d \le e_s$ that fits $f[n]$. If there is none, it may give any. Output $d$, [[pad|padded]] by the number of smaller answers so far.`,
    ({ bound, d, fits, index }) =>
      `${fits ? `The oracle picks ${hyp(d)}.` : `No program up to ${indexName(bound)} fits in the declared time, and the oracle is free to say ${hyp(d)}.`} Output ${hyp(index)}.`,
  ),
};
