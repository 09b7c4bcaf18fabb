import { FIRST_VALUE } from '../lib/first-value';

export const OPPONENTS = [
  {
    name: 'two zeros',
    about: 'Guesses the table of the data after two zeros in a row, and f(0) otherwise.',
    source: 'def learner(data):\n    return table(data) if data[-2:] == [0, 0] else data[0]',
  },
  {
    name: 'first value',
    about: 'Always guesses f(0). It learns the self-describing functions.',
    source: FIRST_VALUE,
  },
  {
    name: 'tables',
    about: 'Guesses the data followed by zeros. It learns the functions of finite support.',
    source: 'def learner(data):\n    return table(data)',
  },
  {
    name: 'twice bitten',
    about:
      'Guesses tables until it has seen two ones. From then on it guesses the function that is always 1.',
    source: `def start():
    return [], 0

def step(state, value):
    data, ones = state
    if ones < 2:
        ones += value == 1 and len(data) > 0
        data = data + [value]
    return (data, ones), table(data) if ones < 2 else 1`,
  },
  {
    name: 'slow zeros',
    about: 'Always guesses program 3 on the shelf, which takes a long time to say 0.',
    source: 'def start():\n    return None\n\ndef step(state, value):\n    return None, 3',
  },
];
