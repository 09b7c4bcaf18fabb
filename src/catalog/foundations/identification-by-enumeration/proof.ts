import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line(tex`Read the next value $g(n)$ of the target.`, ({ n, value }) => `$g(${n}) = ${value}$.`),
  reject: line(
    tex`If the candidate $f_i$ differs from the data anywhere, drop it for good and try $f_{i+1}$.`,
    ({ i, x, value }) => `$f_{${i}}(${x})$ is not $${value}$, so try $f_{${i + 1}}$.`,
  ),
  compute: line(
    tex`To compare, compute $f_i(x)$, however long that takes.`,
    ({ i, x }) => `$f_{${i}}(${x})$ has not halted yet. The learner must wait for it.`,
  ),
  output: line(
    'Output an index of the first candidate that fits.',
    ({ index, n }) => `Program ${hyp(index)} fits all values up to $g(${n})$.`,
  ),
};
