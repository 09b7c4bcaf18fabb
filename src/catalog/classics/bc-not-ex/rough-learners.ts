import { FIRST_VALUE } from '../lib/first-value';

export const ROUGH_LEARNERS = [
  {
    name: 'program 0',
    about: 'Always guesses the first program on the shelf.',
    source: 'def start():\n    return None\n\ndef step(state, value):\n    return None, 0',
  },
  {
    name: 'first value',
    about: 'Always guesses f(0).',
    source: FIRST_VALUE,
  },
  {
    name: 'slow to decide',
    about: 'Says “?” on the first three values, guesses program 1 up to the eighth, and then program 0.',
    source: `def start():
    return 0

def step(n, value):
    return n + 1, "?" if n < 3 else 1 if n < 8 else 0`,
  },
];
