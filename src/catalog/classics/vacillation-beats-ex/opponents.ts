import { ALWAYS_THE_RAY, SAYS_WHAT_IT_SEES, spanning, THE_RAY_FROM_THREE } from '../lib/ray-opponents';
import { STEPS_PER_DATUM } from './learner';
export const SHELF = `intervals:
    # smn(0, e) is an index of L_e.
    def main(e, x):
        steps = 1
        while len(W(e, steps)) < x - e:
            steps *= 2
        if x >= e:
            return 0
three numbers = {0, 1, 2}
slow and endless = N - {0, 1}, pace 100`;

export const OPPONENTS = [
  {
    name: 'hopeful',
    about: 'Says the interval, which is smn(0, e), after a pause, and the ray after a number.',
    source: spanning('return state, (smn(0, e) if datum is None else cofinite(range(e)))'),
  },
  {
    name: 'the vacillating learner',
    about: 'The theorem’s own learner. It runs the very program that is running it.',
    source: spanning(`listed = len(W(e, ${STEPS_PER_DATUM} * (t + 1)))
    return state, (smn(0, e) if listed >= top - e else cofinite(range(e)))`),
  },
  ALWAYS_THE_RAY,
  THE_RAY_FROM_THREE,
  SAYS_WHAT_IT_SEES,
];
