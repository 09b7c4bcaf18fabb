import type { Option } from '../../../kit/entry';
import type { Reading } from './target-class';

/** Adversaries to start from. Each looks at a guess under a step bound, so a silent guess cannot hold it up. */
export const STARTER_ADVERSARIES: Record<Reading, Required<Option>[]> = {
  set: [
    {
      name: 'Gold’s adversary',
      about: 'Holds the next number back for as long as the guess has it.',
      source: `n = 0  # the least number not yet shown

def adversary(data, guesses):
    global n
    if guesses and phi(guesses[-1], n, 1000) is not None:
        return None
    n += 1
    return n - 1`,
    },
    {
      name: 'wait and upset',
      about: 'Repeats itself until a guess has stood four times, and then shows a number that it leaves out.',
      source: `def adversary(data, guesses):
    if not data:
        return 0
    if guesses[-4:] == 4 * [guesses[-1]]:
        for x in range(data[-1] + 2, data[-1] + 50):
            if phi(guesses[-1], x, 1000) is None:
                return x
    return data[-1]`,
    },
  ],
  function: [
    {
      name: 'the diagonaliser',
      about: 'Gives the bit that the guess does not predict.',
      source: `def adversary(data, guesses):
    if not data:
        return 0
    predicted = phi(guesses[-1], len(data), 1000)
    return 1 if predicted == 0 else 0`,
    },
    {
      name: 'wait and upset',
      about: 'Repeats its last bit until a guess has stood four times, and then flips it.',
      source: `def adversary(data, guesses):
    if not data:
        return 0
    if guesses[-4:] == 4 * [guesses[-1]]:
        return 1 - data[-1]
    return data[-1]`,
    },
  ],
};
