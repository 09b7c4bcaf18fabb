import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line(
    tex`Run $M$ on the next datum, and note its output $h_p$. List more of the sets so far.`,
    ({ p, guess }) => `$h_{${p}}$ is ${hyp(guess)}.`,
  ),
  first: line(
    tex`Position $0$ needs no seam. If it lasts $n$, raise the quota of one fixed copy of $h_0$ to $n$.`,
    ({ n }) => `Position $0$ lasts $${n}$, and no later seam lasts longer.`,
  ),
  seam: line(
    tex`If $p$ has a seam at $d$ and lasts $n \ge p - 1$, raise the quota of the copy of $h_p$ for $p$ and $d$ to $n$.`,
    ({ p, d, n, index }) =>
      `Position $${p}$ has a seam at $${d}$ and lasts $${n}$, so ${hyp(index!)} is owed ${plural(n, 'output')} in all.`,
  ),
  serve: line(
    'Of the copies that are short of their quota, output the one that got a quota first. If there is none, repeat the last output.',
    ({ index, idle }) => `${idle ? 'Nothing is owed, so repeat' : 'Output'} ${hyp(index)}.`,
  ),
};
