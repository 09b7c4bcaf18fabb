import { TELL_TALE_FAMILIES } from '../lib/set-family';

export const FAMILIES = [
  {
    name: 'one hole',
    about: 'L₀ is ℕ, and each other Lᵢ lacks just i − 1. No learner identifies them all.',
    source: 'def main(i, x):\n    return x != i - 1',
  },
  { name: 'rays', about: 'Lᵢ holds the numbers from i on.', source: 'def main(i, x):\n    return x >= i' },
  {
    name: 'progressions',
    about: 'Every infinite arithmetic progression, by its start and its step.',
    source:
      'def main(i, x):\n    start, gap = unpair(i)\n    return x >= start and (x - start) % (gap + 1) == 0',
  },
  {
    name: 'segments and all',
    about:
      'L₀ is ℕ, and each other Lᵢ holds the numbers below i. These are finite, against the theorem’s premise.',
    source: 'def main(i, x):\n    return i == 0 or x < i',
  },
  ...TELL_TALE_FAMILIES,
];
