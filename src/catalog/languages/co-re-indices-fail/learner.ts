import { PAUSE, type Learner } from '../../../kit/mathematics';
import { tagged } from '../lib/tagged-sets';

/** Reads e off the even datum, and says {e} ⊕ W_e. */
export const tagReader: Learner = {
  key: 'tag reader',
  start(machine) {
    let e: number | undefined;
    return {
      *next(datum) {
        if (datum !== PAUSE && datum % 2 === 0) e ??= datum / 2;
        return e === undefined ? 0 : machine.claim(tagged(e, e));
      },
    };
  },
};
