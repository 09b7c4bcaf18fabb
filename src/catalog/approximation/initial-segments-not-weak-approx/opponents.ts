import { EVERYTHING, JUST_THE_DATA, SLOW } from '../lib/duels/opponents';

export const OPPONENTS = [
  {
    name: 'hopes for a while',
    about: 'Guesses ℕ, until the newest number has come three times. Then it guesses the data.',
    source:
      'def learner(data):\n    if data.count(data[-1]) < 3:\n        return cofinite([])\n    return finite(data)',
  },
  {
    name: 'one ahead',
    about: 'Guesses the data and the next number, until the newest has come twice.',
    source:
      'def learner(data):\n    m = data[-1]\n    return finite(range(m + 2 if data.count(m) < 2 else m + 1))',
  },
  {
    name: 'convinced by five',
    about: 'Guesses the data until it has seen 5, and ℕ from then on.',
    source: 'def learner(data):\n    return cofinite([]) if 5 in data else finite(data)',
  },
  JUST_THE_DATA,
  EVERYTHING,
  SLOW,
];
