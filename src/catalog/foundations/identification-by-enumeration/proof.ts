import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line(tex`Read the next value $g(n)$ of the target.`, ({ n, value }) => `$g(${n}) = ${value}$.`),
  reject: line(
    tex`If the candidate $f_i$ differs from the data anywhere, drop it for good and try $f_{i+1}$.`,
    ({ i, x, value }) => `$f_{${i}}(${x})$ is not $${value}$, so try $f_{${i + 1}}$.`,
  ),
  compute: line(
    tex`Each $f_i$ is total, so each comparison ends.`,
    ({ i, x }) => `$f_{${i}}(${x})$ has not halted yet. The learner must wait for it.`,
  ),
  output: line(
    'Output the first candidate that fits.',
    ({ index, n }) => `${hyp(index)} fits all values up to $g(${n})$.`,
  ),
  settles: line(
    tex`Let $f_k$ be the first function in the list that equals $g$. Each earlier one is refuted by some value, and $f_k$ never is. So the learner settles on $f_k$.`,
  ),
};
