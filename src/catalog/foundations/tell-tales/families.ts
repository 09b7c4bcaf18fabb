export const FAMILIES = [
  {
    name: 'multiples',
    about: 'Lᵢ holds the multiples of i + 1.',
    source: 'def main(i, x):\n    return x % (i + 1) == 0',
  },
  {
    name: 'finite sets and all',
    about: 'Gold’s class. L₀ is ℕ, and the binary digits of i − 1 give each other Lᵢ.',
    source: 'def main(i, x):\n    return i == 0 or ((i - 1) >> x) & 1 == 1',
  },
];

export const TELL_TALE_PROGRAMS = [
  {
    name: 'the step',
    about: 'For the multiples: Tᵢ = {i + 1}.',
    source: 'def main(i, x):\n    if x == i + 1:\n        return 0',
  },
  {
    name: 'the step listed late',
    about: 'The same, but the program takes its time.',
    source:
      'def main(i, x):\n    if x == i + 1:\n        for wait in range(200):\n            pass\n        return 0',
  },
  { name: 'none', about: 'Every Tᵢ is empty.', source: 'def main(i, x):\n    return None' },
  {
    name: 'a try for Gold',
    about: 'Each finite set is its own tell-tale, and ℕ is given {0, 1}.',
    source: 'def main(i, x):\n    if (x < 2 if i == 0 else ((i - 1) >> x) & 1 == 1):\n        return 0',
  },
];
