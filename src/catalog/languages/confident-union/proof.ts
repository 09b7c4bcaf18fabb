import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { byFirstDifference, byUpperBound } from './learner';

export const proof: Proof<typeof byFirstDifference | typeof byUpperBound> = {
  count: line(
    tex`For outputs $i$ of $M$ and $j$ of $N$, let $c$ be the smaller count. It is unbounded for just one pair.`,
    ({ i, j }) => `$M$ says ${hyp(i)}, and $N$ says ${hyp(j)}.`,
  ),
  agree: line(
    tex`Let $f(i,j,k)$ name $W_i$ for even $k$, and $W_j$ for odd $k$. If the two agree below $o$, owe $f(i,j,0)$ $\min(c,o)$ outputs.`,
    ({ i, j, o, c }) => `${hyp(i)} and ${hyp(j)} agree below $${o}$, and $c = ${c}$.`,
  ),
  differ: line(
    tex`If they first differ at $o$, owe $c$ outputs to $f(i,j,2o+2)$ if the data side with $W_i$ there, else to $f(i,j,2o+1)$.`,
    ({ o, seen, index, c }) =>
      `They first differ at $${o}$, which is ${seen ? '' : 'not '}among the data. ${hyp(index)} is owed ${plural(c, 'output')} in all.`,
  ),
  serve: line(
    tex`Output what is owed. One $k$ lasts, so one index [[recurs]]. It is right if $i$ or $j$ is.`,
    ({ index, idle }) => `${idle ? 'Nothing is owed, so repeat' : 'Output'} ${hyp(index)}.`,
  ),
  code: line(
    tex`*Proof 2.* Output $\langle i,j\rangle$ $c$ times. It bounds both $i$ and $j$, so Theorem 17 applies.`,
    ({ i, j, bound, index }) =>
      tex`The bound is $\langle ${i},${j}\rangle = ${bound}$, and the race below it gives ${hyp(index)}.`,
  ),
};
