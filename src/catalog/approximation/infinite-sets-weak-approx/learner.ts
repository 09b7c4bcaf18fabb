import type { Learner } from '../../../kit/mathematics';
import { Unseen } from '../lib/unseen';

/** Says the data together with everything above their maximum. */
export const tailLearner: Learner = {
  key: 'data and tail',
  start(machine) {
    const unseen = new Unseen();
    return {
      *next(datum) {
        unseen.see(datum);
        return machine.claim(unseen.belowGreatest());
      },
    };
  },
};
