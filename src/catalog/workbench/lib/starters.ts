import { learnerParameter, shelf } from '../../../kit/entry';
import { CONFIDENT_LEARNERS } from '../../languages/confident-union/opponents';
import { VACILLATORY, VACILLATORY_SHELF } from '../../languages/vac-to-confident/opponents';
import { aimParameter } from './aims';
import { classParameter } from './class-parameter';
import type { Reading } from './target-class';

export const [GOLD_LEARNER] = CONFIDENT_LEARNERS;
export const CHAINED_LEARNERS = [...VACILLATORY, GOLD_LEARNER];
export const CHAINED_SHELF = VACILLATORY_SHELF;

/** Learners to start from. Some are right, and some nearly so. */
const STARTERS = {
  set: [
    {
      name: 'the data so far',
      about: 'Right for the finite sets.',
      source: 'def learner(data):\n    return finite(data)',
    },
    {
      name: 'up to the largest',
      about: 'Guesses all numbers up to the largest datum.',
      source:
        'def learner(data):\n    numbers = [x for x in data if x is not None]\n    return finite(range(max(numbers, default=-1) + 1))',
    },
    {
      name: 'from the least on',
      about: 'Right for the rays.',
      source:
        'def learner(data):\n    numbers = [x for x in data if x is not None]\n    return cofinite(range(min(numbers, default=0)))',
    },
    {
      name: 'the least progression',
      about: 'For the class “progressions”: the least datum, and the greatest common divisor of the gaps.',
      source: `from math import gcd

def start():
    return None, 0

def step(state, x):
    a, d = state
    if x is not None:
        a, d = (x, 0) if a is None else (min(a, x), gcd(d, x - a))
    return (a, d), member(pair(a or 0, d))`,
    },
    {
      name: 'N on a new number',
      about: 'The learner of Example 15, written to keep its state.',
      source: GOLD_LEARNER.source,
    },
    {
      name: 'N on a change',
      about: 'The same, but it only compares a datum with the one before.',
      source: `def learner(data):
    if len(data) > 1 and data[-1] != data[-2]:
        return cofinite([])
    return finite(data)`,
    },
    {
      name: 'waits for two',
      about: 'Says “?” until it has seen two numbers. It is Fin on the class “sets of two”.',
      source: `def learner(data):
    numbers = set(data) - {None}
    return finite(numbers) if len(numbers) >= 2 else "?"`,
    },
    {
      name: 'a copy for the first datum',
      about: 'Right for the finite sets, but its index depends on which number came first.',
      source: `def learner(data):
    numbers = [x for x in data if x is not None]
    return pad(finite(numbers), numbers[0] if numbers else 0)`,
    },
  ],
  function: [
    {
      name: 'tables',
      about: 'The data, and then zeros. Right for finite support.',
      source: 'def learner(data):\n    return table(data)',
    },
    {
      name: 'stops at a zero',
      about: 'Takes the first zero for the end.',
      source:
        'def learner(data):\n    end = data.index(0) if 0 in data else len(data)\n    return table(data[:end])',
    },
    {
      name: 'the first that fits',
      about: 'For a class of your own: the least member that agrees with the data.',
      source: `def start():
    return [], 0

def step(state, value):
    data, i = state
    data.append(value)
    if phi(member(i), len(data) - 1) != value:
        while any(phi(member(i), x) != data[x] for x in range(len(data))):
            i += 1
    return (data, i), member(i)`,
    },
    {
      name: 'the last value for ever',
      about: 'Copies the data, and repeats the last. Index 0 on the shelf is (a, x) ↦ a.',
      source: `def learner(data):
    n = len(data)
    while n > 0 and data[n - 1] == data[-1]:
        n -= 1
    return splice(data[:n], smn(0, data[-1]))`,
    },
  ],
};

/** More than the largest budget and all duels take, so a cursor there is at the end of any search. */
export const BREAKER_STAGES = 10_020;

export const SHELVES = {
  set: 'N\nevens\nodds',
  function: 'constant:\n    def main(a, x):\n        return a',
};

/** What trying a learner and breaking it have in common. */
export const benchParameters = (reading: Reading) => ({
  opponent: learnerParameter(
    'Your learner',
    'The learner',
    'It makes hypotheses with `member`, `finite`, `cofinite`, `table`, `smn` and the like, or names programs on the shelf.',
    STARTERS[reading],
  ),
  class: classParameter(reading),
  aim: aimParameter(reading),
  shelf: shelf(reading, 'Programs that your learner can name by their index.'),
});
