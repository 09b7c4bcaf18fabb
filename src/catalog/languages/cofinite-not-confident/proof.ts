import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { sayStrike, undone } from '../lib/floors/proof';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  build: line(
    tex`Start from $\mathbb N$. At level $n$ take a number $w_n$ beyond the data. Let $L_n$ be $L_{n-1}$, less $w_n$ if that is in $W_n$. So $L_n$ is none of $W_0, \dots, W_n$.`,
    ({ n, witness, struck }) =>
      `Level $${n}$ takes $w = ${witness}$. It is ${struck ? '' : 'not seen '}in ${hyp(n)}, so $L_{${n}}$ ${struck ? 'leaves it out' : 'keeps it'}.`,
  ),
  strike: line(
    tex`That is a question to [[K|the halting problem]]. If $w_n$ turns up in $W_n$ late, redo level $n$.`,
    sayStrike,
  ),
  dip: line(
    tex`While some data from $L_n$ make $M$ output an index up to $n$, add them to the text, and the next member of $L_n$.`,
    ({ n, length, dropped }) =>
      `$M$ can be led back to ${hyp(n)}. The text takes that way, and now has length $${length}$.${undone(dropped)}`,
  ),
  wrong: line(tex`If that never ends, a wrong index [[recurs]] on a text for the cofinite set $L_n$.`),
  hold: line(
    tex`Otherwise $M$ stays above $n$ for good, since all later data lie in $L_n$. Go on to level $n + 1$.`,
    ({ n }) => `${plural(n + 1, 'floor has', 'floors have')} withstood one more round of tests.`,
  ),
  none: line('If every level is reached, the text has no recurring index, and $M$ is not confident.'),
};
