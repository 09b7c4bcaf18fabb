import { line, plural, tex, type Proof } from '../../../kit/words';
import { decimal } from '../lib/degrees';
import { certain, clauseCount } from '../lib/horn';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  grid: line(
    tex`Let $A$ learn the classical theories from membership queries. Take a copy $A_\alpha$ for each of the $10^p$ grid points $\alpha > 0$.`,
    ({ digits }) => `$p = ${digits}$, so there are $${10 ** digits}$ copies.`,
  ),
  learn: line(
    tex`Answer the query $\varphi$ of $A_\alpha$ by asking $(\varphi, \alpha)$. By Lemma 2, $A_\alpha$ then learns the [[degree-cut|cut]] at $\alpha$.`,
    ({ degree, queries, clauses, repeat }) =>
      `$A_{${decimal(degree)}}$ asks ${plural(queries, 'query', 'queries')} and outputs ${plural(clauseCount(certain(clauses)), 'clause')}${repeat ? ', the same as the copy below it' : ''}.`,
  ),
  union: line(
    tex`Label each output with its $\alpha$. The grid holds every degree of the target $t$, so by Lemma 7 the union is equivalent to $t$.`,
    ({ copies, different, same }) =>
      `The ${copies} copies gave ${plural(different, 'different output')}. Their union is ${same ? 'equivalent to' : 'weaker than'} $t$.`,
  ),
  slow: line(tex`The time is exponential in $p$. Theorem 13 skips the copies that find nothing new.`),
};
