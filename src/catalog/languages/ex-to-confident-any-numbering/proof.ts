import { datumName, hyp, line, listed, plain, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  slide: line(
    tex`For each row $e$, try the next few strings over $L_e$. If one changes $M$’s mind after $\sigma_e$, add it to the marker, followed by the first listed member of $L_e$ that the marker lacks.`,
    ({ e, marker, others }) =>
      tex`$\sigma_{${e}}$ grows to (${plain(marker.name())})${others > 0 ? `, and ${plural(others, 'other marker moves', 'other markers move')} too` : ''}.`,
  ),
  object: line(
    tex`$M'$ goes through the rows that are not out, and whose markers consist of data seen. On each it tries the next few strings of data. If one changes $M$’s mind after $\sigma_e$, row $e$ is *out* until its marker moves.`,
    ({ e, objection }) =>
      tex`$M$ changes its mind when $\sigma_{${e}}$ is followed by (${listed(objection.length, (i) => datumName(objection[i]), 8, ', ')}). So $L_{${e}}$ is out.`,
  ),
  choose: line(
    tex`$M'$ stops at the first row $e$ that passes this test. It *finds* that row, and chooses $e$. If it finds no row, it chooses $0$.`,
    ({ e }) => (e === undefined ? "No row is found, so $M'$ says $0$." : `The first such row is $${e}$.`),
  ),
  output: line(
    "$P$ outputs $0$ if $M'$ has just changed its mind, and otherwise follows $M'$.",
    ({ changed, index }) =>
      `$M'$ has ${changed ? 'changed its mind' : 'not moved'}, so $P$ outputs ${hyp(index)}.`,
  ),
};
