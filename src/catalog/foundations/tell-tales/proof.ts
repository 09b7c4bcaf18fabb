import { PAUSE } from '../../../kit/mathematics';
import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line(tex`At stage $n$ read a datum, and go through $L_0, \dots, L_n$.`, ({ datum }) =>
    datum === PAUSE ? 'The text pauses.' : `The datum is $${datum}$.`,
  ),
  small: line(
    tex`Skip $L_i$ if it lacks a datum.`,
    ({ i, datum }) => `$L_{${i}}$ lacks $${datum}$, and is out for good.`,
  ),
  large: line(
    tex`Skip it too while some listed member of its [[tell-tale]] $T_i$ has not appeared.`,
    ({ i, x }) =>
      `$L_{${i}}$ holds all the data, but may be too large: $${x}$ is in $T_{${i}}$, and has not appeared.`,
  ),
  output: line(
    tex`Output an index of the first set that is left, or of $\emptyset$ if none is.`,
    ({ index, found, i }) =>
      found
        ? `$L_{${i}}$ holds the data, and the data hold its tell-tale so far. Output ${hyp(index)}.`
        : `No set qualifies yet, so say ${hyp(index)}.`,
  ),
};
