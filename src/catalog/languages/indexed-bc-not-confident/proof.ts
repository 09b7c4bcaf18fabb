import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { sayStrike, undone } from '../lib/floors/proof';
import type { adversary } from './adversary';
import type { learner } from './learner';

export const proof: Proof<typeof adversary | typeof learner> = {
  build: line(
    tex`Start from $0$ and the non-multiples of $3$. Put [[marker]] $a_n$ beyond the data. $L_n$ drops the *witness* $3a_n + 1$ if it is in $W_n$, and for $n > 0$ also $3a_n + 2$.`,
    ({ n, marker, witness, struck }) =>
      `$a_{${n}} = ${marker}$. The witness $${witness}$ is ${struck ? '' : 'not seen '}in ${hyp(n)}, so $L_{${n}}$ ${struck ? 'leaves it out' : 'keeps it'}.`,
  ),
  strike: line(tex`If the witness enters $W_n$ later, redo level $n$.`, sayStrike),
  dip: line(
    tex`While data from $L_n$ can make $M$ output at most $n$, add them to the text and lift all later markers.`,
    ({ n, dropped }) => `$M$ can be led back to ${hyp(n)}, so $a_{${n + 1}}$ has to wait.${undone(dropped)}`,
  ),
  fails: line(
    tex`If some level never ends, a wrong index [[recurs]] on $L_n$. If all end, none recurs on the text.`,
  ),
  family: line(
    tex`The class has $L_n$ for each *guess* at the markers. A guess refuted at stage $t$ is cut off there and gains $3t$, so membership is decidable.`,
  ),
  learn: line(
    tex`BC: guess the level below the first marker seen in the data, and fall back if that level is dropped. If $3t$ shows, guess the data.`,
    ({ guess, read, n }) =>
      `On ${n === undefined ? plural(read, 'datum', 'data') : `the first $${read}$ members of $L_{${n}}$`}, the BC learner says ${hyp(guess)}.`,
  ),
};
