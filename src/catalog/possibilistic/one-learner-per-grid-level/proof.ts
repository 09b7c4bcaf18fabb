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
    tex`Run $A_\alpha$ until it stops. Answer each of its queries $\varphi$ by asking the teacher about $(\varphi, \alpha)$.`,
    ({ degree, queries, clauses, repeat }) =>
      `$A_{${decimal(degree)}}$ asks ${plural(queries, 'query', 'queries')} and outputs ${plural(clauseCount(certain(clauses)), 'clause')}${repeat ? ', the same as the copy below it' : ''}.`,
  ),
  union: line(
    tex`Give the formulas from each $A_\alpha$ the degree $\alpha$, and output them all.`,
    ({ copies, different, same }) =>
      `The ${copies} copies gave ${plural(different, 'different output')}. Their union is ${same ? 'equivalent to' : 'weaker than'} $t$.`,
  ),
};
