import { TABLES } from '../lib/opponents';

const diagonaliser = (bound: string, comment: string) => `def main(k, x):
    # ${comment}
    values = [1]
    while len(values) <= x:
        n = len(values)
        guess = phi(k, pair(table(values), n)${bound})
        prediction = None if guess is None else phi(guess, n${bound})
        values.append(2 if prediction == 1 else 1)
    return values[x]`;

export const DIAGONALISERS = [
  {
    name: 'impatient',
    about: 'Contradicts each prediction that comes in time. It is total for every k.',
    source: diagonaliser(', 400 + 60 * n', 'Wait a while for each prediction, and differ from it.'),
  },
  {
    name: 'patient',
    about: 'Waits for each prediction however long it takes, and so need not be total.',
    source: diagonaliser('', 'Wait for each prediction, and differ from it.'),
  },
  {
    name: 'oblivious',
    about: 'Builds a pattern from k without running the learner.',
    source: 'def main(k, x):\n    return (x * x + k) % 5',
  },
];

export const OPPONENTS = [
  {
    name: 'repeat the last value',
    about: 'Guesses that the last value comes once more.',
    source: 'def learner(data):\n    return table(data + data[-1:])',
  },
  TABLES,
];
