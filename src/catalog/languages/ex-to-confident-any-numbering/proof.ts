import { datumName, hyp, line, listed, plain, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  slide: line(
    tex`Keep a [[marker]] $\sigma_e$, a string over $L_e$. Extend it whenever more of $L_e$ changes $M$’s mind. It settles on a [[locking|locking sequence]].`,
    ({ e, marker, others }) =>
      tex`$\sigma_{${e}}$ grows to (${plain(marker.name())})${others > 0 ? `, and ${plural(others, 'other marker moves', 'other markers move')} too` : ''}.`,
  ),
  object: line(
    tex`Rule $e$ out if some string of data after $\sigma_e$ changes $M$’s mind.`,
    ({ e, objection }) =>
      tex`$M$ changes its mind when $\sigma_{${e}}$ is followed by (${listed(objection.length, (i) => datumName(objection[i]), 8, ', ')}). So $L_{${e}}$ is out.`,
  ),
  choose: line(
    tex`$N$ takes the least $e$ that is not out and whose $\sigma_e$ consists of data seen, or else $0$.`,
    ({ e }) =>
      e === undefined ? 'No row fits the data, so $N$ says $0$.' : `The first row that fits is $${e}$.`,
  ),
  output: line(
    '$P$ outputs $0$ if $N$ has just changed its mind, and otherwise follows $N$.',
    ({ changed, index }) =>
      `$N$ has ${changed ? 'changed its mind' : 'not moved'}, so $P$ outputs ${hyp(index)}.`,
  ),
  claim: line(
    tex`A $\sigma_e$ that fits for good locks $M$ on both $L_e$ and the target. If that is in the class, they are equal (Claim 25).`,
  ),
  confident: line(
    'Each marker settles, so $N$ settles on a row or leaves each for good. Either way one output of $P$ [[recurs]].',
  ),
};
