import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { byFirstDifference, byUpperBound } from './learner';

export const proof: Proof<typeof byFirstDifference | typeof byUpperBound> = {
  count: line(
    tex`Run $M$ and $M'$ on the next datum. Look at each pair of an output $i$ of $M$ so far and an output $j$ of $M'$ so far, of which at least one has just come.`,
    ({ i, j }) => `$M$ says ${hyp(i)}, and $M'$ says ${hyp(j)}.`,
  ),
  agree: line(
    tex`Let the pair have the count $c$ and the agreement $o$. In every case, raise the quota of $f(i,j,0)$ to $\min(c,o)$.`,
    ({ i, j, o, c }) => `The lists of ${hyp(i)} and ${hyp(j)} agree below $${o}$, and $c = ${c}$.`,
  ),
  differ: line(
    tex`If $o$ is less than the stage, the lists differ at $o$. Then also raise the quota of $f(i,j,k)$ to $c$. Here $k = 2o + 2$ if the data side with $W_i$ at $o$, and otherwise $k = 2o + 1$.`,
    ({ o, seen, index, c }) =>
      `They first differ at $${o}$, which is ${seen ? '' : 'not '}among the data. ${hyp(index)} is owed ${plural(c, 'output')} in all.`,
  ),
  serve: line(
    tex`Of the indices that are owed, output the one that got a quota first. If none is owed, repeat the last output.`,
    ({ index, idle }) => `${idle ? 'Nothing is owed, so repeat' : 'Output'} ${hyp(index)}.`,
  ),
  code: line(
    tex`*Second proof, instead:* give the number $\langle i,j\rangle$ the quota $c$. Serve these quotas as in the line before, and hand each output to Theorem 17 as a bound.`,
    ({ i, j, bound, index }) =>
      tex`The bound is $\langle ${i},${j}\rangle = ${bound}$, and the race below it gives ${hyp(index)}.`,
  ),
};
