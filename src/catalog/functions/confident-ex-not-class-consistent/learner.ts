import { table } from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Sequence } from '../../../kit/mathematics';
import { iterative } from '../lib/iterative';

/** Learns the functions whose least value is an index of theirs. Its last guess is all the memory it needs. */
export const leastValueLearner = iterative('least value', function* (last, _, y) {
  return Math.min(last ?? y, y);
});

const untilZero = (machine: Machine, data: Sequence): LearnerState => ({
  *next(datum) {
    const ended = () => data.length > 0 && data.last === 0;
    if (!ended()) data = data.append(datum);
    return ended() ? machine.claim(table(data)) : data.at(0);
  },
  *copy() {
    return untilZero(machine, data);
  },
});

/** Learns the class L: it outputs f(0) until a 0 comes, and from then on the table of what came before. */
export const firstZeroLearner: Learner = {
  key: 'first zero',
  start: (machine) => untilZero(machine, machine.empty),
};
