import { pairNat } from '../../../kit/mathematics';
import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';
import type { printedLearner } from './printed-learner';

export const proof: Proof<typeof learner | typeof printedLearner> = {
  bound: line(
    tex`Run $M$. Each time it outputs $d$, measure how far each of $W_0, \dots, W_d$ agrees with the data.`,
    ({ d, rivals }) =>
      tex`$M$ outputs the bound $d = ${d}$, and ${plural(rivals, 'index races', 'indices race')}.`,
  ),
  choose: line(
    tex`Let $k$ be the least that beats its own record under this $d$. If none does, let $k = d + 1$.`,
    ({ k, record }) =>
      record === undefined
        ? `No record rises, so $k = d + 1 = ${k}$.`
        : `$W_{${k}}$ now agrees with the data below $${record}$. No smaller index sets a record.`,
  ),
  output: line(
    tex`Output [[pad|pad]]$(k, \langle d, t\rangle)$, where $t$ counts the earlier choices below $k$ under $d$.`,
    ({ d, t, index }) =>
      tex`A smaller index has been chosen ${plural(t, 'time')}, and $\langle ${d}, ${t}\rangle = ${pairNat(d, t)}$. Output ${hyp(index)}.`,
  ),
  printed: line(
    tex`*Not part of this proof.* The thesis gives $\mathrm{pad}(e,d)$ at least $n$ outputs if $d$ has $n$, and for some $s > n$, $e \le d$ is the least index that agreed at stage $n$ as far as every $k \le d$ does at stage $s$.`,
    ({ best, earlier, owed, index }) =>
      `The best agreement is $${best}$ now, and was $${earlier}$ before. ${owed > 0 ? `A quota rises to $${owed}$. Output` : 'No quota rises. Output'} ${hyp(index)}.`,
  ),
};
