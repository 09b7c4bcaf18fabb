import { STEPS_PER_STAGE } from '../lib/halting-trap/construction';
import { ALWAYS_THE_RAY, SAYS_WHAT_IT_SEES, spanning, THE_RAY_FROM_THREE } from '../lib/ray-opponents';

export const SHELF = 'empty = {}\nlate = N, 1 at 1000';

export const OPPONENTS = [
  THE_RAY_FROM_THREE,
  ALWAYS_THE_RAY,
  SAYS_WHAT_IT_SEES,
  {
    name: 'counts the pauses',
    about: 'The theorem’s own learner M. It uses the length of the data, so it is not set-driven.',
    source:
      spanning(`if phi(e, e, ${STEPS_PER_STAGE} * (t + 1)) is not None and phi(e, e, ${STEPS_PER_STAGE} * (top - e)) is None:
        return state, finite(range(e, top + 1))
    return state, cofinite(range(e))`),
  },
];

/** Learners to hold to the restrictions. */
export const TESTED = [
  {
    name: 'second thoughts',
    about: 'Says {0, 2}, then all numbers, and then {0, 2} for good.',
    source: `def start():
    return 0

def step(t, datum):
    # cofinite([]) is an index of all numbers.
    return t + 1, (cofinite([]) if t == 1 else finite([0, 2]))`,
  },
  SAYS_WHAT_IT_SEES,
  {
    name: 'the least gap',
    about: 'Guesses all numbers but the least one that it has not seen.',
    source: `def start():
    return set(), 0

def step(state, datum):
    seen, gap = state
    seen.add(datum)
    while gap in seen:
        gap += 1
    return (seen, gap), cofinite([gap])`,
  },
];
