import { hyp, indexName, line, tex, type Proof } from '../../../kit/words';
import type { adversary } from '../lib/zero-trap/adversary';
import { TRAP_LINES } from '../lib/zero-trap/proof';
import type { together } from './team';

export const proof: Proof<typeof together | typeof adversary> = {
  read: line(
    tex`On each value, $A$ guesses $f(0)$ and $B$ guesses the table of the data. The merger $N$ must give one guess.`,
    ({ x, value, members: [a, b], guess }) =>
      `After $f(${x}) = ${value}$, $A$ guesses ${indexName(a)} and $B$ guesses ${hyp(b)}. $N$ ${guess === a ? 'follows $A$' : guess === b ? 'follows $B$' : `guesses ${hyp(guess)}`}.`,
  ),
  ...TRAP_LINES,
};
