import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { DIP, strikeLine, undone } from '../lib/floors/proof';
import type { adversary } from './adversary';
import type { learner } from './learner';

export const proof: Proof<typeof adversary | typeof learner> = {
  build: line(
    tex`Build level $n$ on the set and string below. Put its [[marker]] $a_n$ beyond the data. $L_n$ loses $w_n = 3a_n + 1$ if that is seen in $W_n$, and for $n > 0$ it loses $3a_n + 2$. Add a member of $L_n$ to get $\sigma_n$.`,
    ({ n, marker, witness, struck }) =>
      `$a_{${n}} = ${marker}$. The witness $${witness}$ is ${struck ? '' : 'not seen '}in $W_{${n}}$, so $L_{${n}}$ ${struck ? 'leaves it out' : 'keeps it'}.`,
  ),
  strike: strikeLine,
  dip: line(
    DIP,
    ({ n, dropped }) => `$M$ can be led back to ${hyp(n)}, so $a_{${n + 1}}$ has to wait.${undone(dropped)}`,
  ),
  learn: line(
    tex`The BC learner: find the first $n > 0$ with $3a_n + 2$ in the data, and guess $L_{n-1}$; if there is none, the top set. If that set is withdrawn later, the guess grows to the highest set left. On two multiples of $3$, guess just the data.`,
    ({ guess, read, n }) =>
      `On ${n === undefined ? plural(read, 'datum', 'data') : `the first $${read}$ members of $L_{${n}}$`}, the BC learner says ${hyp(guess)}.`,
  ),
};
