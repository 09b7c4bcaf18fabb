import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import { DIP, strikeLine, undone } from '../lib/floors/proof';
import type { adversary } from './adversary';

export const proof: Proof<typeof adversary> = {
  build: line(
    tex`Build level $n$ on the set and string below, at first $\mathbb N$ and the empty string. Take a new witness $w_n$ beyond the data, and leave it out of $L_n$ if it is seen in $W_n$. Add a member of $L_n$ to get $\sigma_n$.`,
    ({ n, witness, struck }) =>
      `Level $${n}$ takes the witness $${witness}$. It is ${struck ? '' : 'not seen '}in $W_{${n}}$, so $L_{${n}}$ ${struck ? 'leaves it out' : 'keeps it'}.`,
  ),
  strike: strikeLine,
  dip: line(
    DIP,
    ({ n, length, dropped }) =>
      `$M$ can be led back to ${hyp(n)}. The text takes that way, and now has length $${length}$.${undone(dropped)}`,
  ),
  hold: line(
    'If all tests pass and this stage allows no more levels, change nothing.',
    ({ n }) => `${plural(n + 1, 'level has', 'levels have')} withstood one more round of tests.`,
  ),
};
