import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { byFirstDifference, byUpperBound } from './learner';

export const proof: Proof<typeof byFirstDifference | typeof byUpperBound> = {
  count: line(
    tex`Run $M$ and $M'$ on the next datum. Look at the pairs $i, j$ that hold one of their outputs, each with its count $c$.`,
    ({ i, j }) => `$M$ says ${hyp(i)}, and $M'$ says ${hyp(j)}.`,
  ),
  agree: line(
    tex`If $W_i$ and $W_j$ so far agree below $o$, raise the quota of $f(i,j,0)$ to $\min(c,o)$.`,
    ({ i, j, o, c }) => `The lists of ${hyp(i)} and ${hyp(j)} agree below $${o}$, and $c = ${c}$.`,
  ),
  differ: line(
    tex`If they first differ at $o$, raise the quota of $f(i,j,k)$ to $c$. Here $k = 2o + 2$ if the data side with $W_i$ at $o$, and otherwise $k = 2o + 1$.`,
    ({ o, seen, index, c }) =>
      `They first differ at $${o}$, which is ${seen ? '' : 'not '}among the data. ${hyp(index)} is owed ${plural(c, 'output')} in all.`,
  ),
  serve: line(
    tex`Of the indices that are owed, output the one that got a quota first. If none is owed, repeat the last output.`,
    ({ index, idle }) => `${idle ? 'Nothing is owed, so repeat' : 'Output'} ${hyp(index)}.`,
  ),
  code: line(
    tex`*Second proof, instead:* give the number $\langle i,j\rangle$ the quota $c$. Hand the numbers that are owed to Theorem 17, as bounds.`,
    ({ i, j, bound, index }) =>
      tex`The bound is $\langle ${i},${j}\rangle = ${bound}$, and the race below it gives ${hyp(index)}.`,
  ),
};
