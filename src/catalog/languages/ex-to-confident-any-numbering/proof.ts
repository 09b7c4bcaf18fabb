import { datumName, hyp, line, listed, plain, plural, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  slide: line(
    tex`If a string over $L_e$ changes $M$’s mind after the marker $\sigma_e$, add it to the marker. Add the first listed member of $L_e$ that is still missing, too.`,
    ({ e, marker, others }) =>
      tex`$\sigma_{${e}}$ grows to (${plain(marker.name())})${others > 0 ? `, and ${plural(others, 'other marker moves', 'other markers move')} too` : ''}.`,
  ),
  object: line(
    tex`If a string of data changes $M$’s mind after $\sigma_e$, rule row $e$ out until its marker moves.`,
    ({ e, objection }) =>
      tex`$M$ changes its mind when $\sigma_{${e}}$ is followed by (${listed(objection.length, (i) => datumName(objection[i]), 8, ', ')}). So $L_{${e}}$ is out.`,
  ),
  choose: line(
    tex`$M'$ looks for the first row $e$ that is not out, and whose marker consists of data seen. It chooses that $e$, or $0$ if it finds none.`,
    ({ e }) => (e === undefined ? "No row is found, so $M'$ says $0$." : `The first such row is $${e}$.`),
  ),
  output: line(
    "$P$ outputs $0$ if $M'$ has just changed its mind, and otherwise follows $M'$.",
    ({ changed, index }) =>
      `$M'$ has ${changed ? 'changed its mind' : 'not moved'}, so $P$ outputs ${hyp(index)}.`,
  ),
};
