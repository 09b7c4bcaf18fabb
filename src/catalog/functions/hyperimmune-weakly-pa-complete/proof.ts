import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  bound: line(
    tex`A [[hyperimmune]] $A$ computes an increasing $h$ that no recursive function dominates. Given $f[x] = f(0), \dots, f(x)$ and a list of indices, allow $h(x)$ steps a place.`,
    ({ x, datum, bound }) =>
      `$f(${x}) = ${datum}$. Each listed program gets ${plural(bound, 'step')} at each place up to $${x}$.`,
  ),
  pick: line(
    'Pick the first listed program that reproduces $f[x]$ in that time. So a pick always extends the data.',
    ({ x, index, inR }) =>
      `${hyp(index)} reproduces $f[${x}]$ in time, and is picked.${inR ? ` And $${x}$ is in $R$.` : ''}`,
  ),
  pass: line(
    'If there is none, pass.',
    ({ x }) => `No listed program has reproduced $f[${x}]$ in time. Pass.`,
  ),
  crossing: line(
    tex`Let a listed program compute $f[x]$ in time $T(x)$, and let $R = \{x_0 < x_1 < \dots\}$ be recursive. So is $n \mapsto T(x_n)$, and infinitely often $h(x_n) \ge h(n) > T(x_n)$.`,
  ),
  correct: line(
    'At each such length some program is picked. Once the data have refuted the wrong ones on the list, the pick is an index of $f$.',
  ),
};
