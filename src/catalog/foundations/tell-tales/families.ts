const SEARCH = `def has(i, x):
    # Program 0 is the family.
    return phi(0, pair(i, x))

def main(i, x):
    listed, bound = [], 2
    while x not in listed:
        # Find a member of L_i that is not in some L_j which contains all that is listed.
        rivals = [j for j in range(bound) if all(has(j, y) for y in listed)]
        for y in range(bound):
            if has(i, y) and not all(has(j, y) for j in rivals):
                listed.append(y)
                break
        else:
            bound *= 2
    return 0`;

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
  {
    name: 'two sets of multiples',
    about: 'The multiples of a + 1 together with those of b + 1, where i is the pair of a and b.',
    source: 'def main(i, x):\n    a, b = unpair(i)\n    return x % (a + 1) == 0 or x % (b + 1) == 0',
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
  {
    name: 'found by search',
    about: 'For any family. Each Tᵢ is finite if the family has finite elasticity.',
    source: SEARCH,
  },
];
