import { hyp, line, listed, plural, tex, type Proof } from '../../../kit/words';
import { cellOf, inputOf } from './construction';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  reveal: line(
    tex`Put $\theta(0) = d$. Stage $s$ reveals input $s = \langle i,j\rangle + 1$, the cell in column $i$, row $j$. If [[marker]] $i$ is visible, the other blanks of its column get $0$.`,
    ({ s, datum, zeros }) => {
      const [i, j] = cellOf(s);
      return `The learner reads $f(${s - 1}) = ${datum}$ and runs step $s = ${s}$ of the construction. That reveals column $${i}$, row $${j}$${zeros > 0 ? `, and ${plural(zeros, 'blank gets', 'blanks get')} a $0$` : ''}.`;
    },
  ),
  diagonalise: line(
    tex`If program $i$ gives a bit under its marker, write the other bit there.`,
    ({ column: i, row, rival, value }) =>
      tex`Column $${i}$: ${hyp(rival)} gives $${1 - value}$ at $${inputOf(i, row)}$, so $\theta(${inputOf(i, row)}) = ${value}$.`,
  ),
  move: line(
    tex`Lift marker $i$ just above the triangle if $W_{d,s}$ misses fewer than $i$ numbers (*gaps*) up to its row, or if a lower marker has moved.`,
    ({ column: i, to, gaps, pushed }) =>
      `Marker $${i}$ needs ${plural(i, 'gap')} up to its row and has $${gaps}$, so it moves to row $${to}$.${pushed ? ` That pushes ${pushed.length > 1 ? 'markers' : 'marker'} ${listed(pushed.length, (k) => String(pushed[k]))} out too.` : ''}`,
  ),
  patch: line(
    tex`On $f[n]$, run stage $n+1$ for $d = f(0)$. If $m$ is the least marker to move, [[patch]] $\theta$ with $f$ on the blanks left of column $m$. All other blanks will be filled.`,
    ({ m, blanks, index }) =>
      `$m = ${m}$: the columns left of it hold ${plural(blanks, 'blank')} to patch. After [[pad|padding]], conjecture ${hyp(index)}.`,
  ),
  idle: line(
    tex`If none moves, guess just $f[n]$. [[pad|Pad]] each guess by the number of smaller ones before it.`,
    ({ index }) =>
      `No marker moves, so no blank is sure to be filled. Conjecture the data alone, ${hyp(index)}.`,
  ),
  learns: line(
    tex`If $W_d$ has $k$ gaps, just the markers up to $k$ settle. Late patches cover all holes, and whenever $m = k+1$ the patch is the same one.`,
  ),
  argument: line(
    tex`An argument, not run: if $W_d$ is coinfinite, all markers settle and $\theta$ has no recursive extension. With a confident learner, [[K|K′]] could tell the two cases apart.`,
  ),
};
