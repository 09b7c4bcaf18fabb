import { hyp, line, listed, plural, tex, type Proof } from '../../../kit/words';
import { cellOf, inputOf } from './construction';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  reveal: line(
    tex`Build $\theta = \theta_d$, with each [[marker]] starting in row $0$. At stage $s$ reveal one more cell. In each column whose marker is visible, write $0$ in all blanks but the marker’s.`,
    ({ s, datum, zeros }) => {
      const [i, j] = cellOf(s);
      return `The learner reads $f(${s - 1}) = ${datum}$ and runs step $s = ${s}$ of the construction. That reveals column $${i}$, row $${j}$${zeros > 0 ? `, and ${plural(zeros, 'blank gets', 'blanks get')} a $0$` : ''}.`;
    },
  ),
  diagonalise: line(
    tex`If a visible marker $i$ stands on a blank, run program $i$ on that input, for a number of steps that grows with $s$. If it gives a bit, write the other bit there.`,
    ({ column: i, row, rival, value }) =>
      tex`Column $${i}$: ${hyp(rival)} gives $${1 - value}$ at $${inputOf(i, row)}$, so $\theta(${inputOf(i, row)}) = ${value}$.`,
  ),
  move: line(
    tex`Lift a visible marker $i$ just above the triangle if fewer than $i$ numbers up to its row look like gaps, or if a marker to its left has moved in this stage.`,
    ({ column: i, to, gaps, pushed }) =>
      `Marker $${i}$ needs ${plural(i, 'gap')} up to its row and has $${gaps}$, so it moves to row $${to}$.${pushed ? ` That pushes ${pushed.length > 1 ? 'markers' : 'marker'} ${listed(pushed.length, (k) => String(pushed[k]))} out too.` : ''}`,
  ),
  patch: line(
    tex`The learner, having read $f(0), \dots, f(n)$, runs stage $n+1$ for $d = f(0)$. If $m$ is the least marker to move, it guesses a [[patch]]: $f$ on the cells left of column $m$ that were blank after stage $n$, and $\theta$ everywhere else.`,
    ({ m, blanks, index }) =>
      `$m = ${m}$: the columns left of it hold ${plural(blanks, 'blank')} to patch. After [[pad|padding]], conjecture ${hyp(index)}.`,
  ),
  idle: line(
    tex`If no marker moves, it guesses the data alone, with no values after $n$. Before a guess is output, it is [[pad|padded]] with the number of smaller guesses so far.`,
    ({ index }) =>
      `No marker moves, so no blank is sure to be filled. Conjecture the data alone, ${hyp(index)}.`,
  ),
};
