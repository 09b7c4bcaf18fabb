import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line(
    tex`Let $h_p$ be the $p$-th conjecture of $M$. From some least $p$ on, all name one set.`,
    ({ p, guess }) => `$h_{${p}}$ is ${hyp(guess)}.`,
  ),
  first: line(
    tex`Say $p$ *lasts* $n$ if $h_p$ agrees below $n$ with the next $n$ conjectures. If $0$ lasts $n$, owe $h_0$ $n$ outputs.`,
    ({ n }) => `$h_0$ lasts $${n}$, and no later seam lasts longer.`,
  ),
  seam: line(
    tex`If $p$ lasts $n \ge p - 1$ and $h_p$ first differs from $h_{p-1}$ at $d$, owe $n$ outputs to $h_p$, [[pad|padded]] with $p$ and $d$.`,
    ({ p, d, n, index }) =>
      `$h_{${p}}$ differs from $h_{${p - 1}}$ at $${d}$ and lasts $${n}$, so ${hyp(index!)} is owed ${plural(n, 'output')} in all.`,
  ),
  serve: line(
    'Output what is owed.',
    ({ index, idle }) => `${idle ? 'Nothing is owed, so repeat' : 'Output'} ${hyp(index)}.`,
  ),
  earlier: line('A $p$ before the final run differs from some later conjecture, so it lasts only so long.'),
  later: line(
    'Inside the final run every seeming difference heals. So only its start, with the true $d$, [[recurs]].',
  ),
};
