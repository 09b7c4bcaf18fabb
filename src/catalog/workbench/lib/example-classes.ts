import type { Option } from '../../../kit/entry';
import type { Reading } from './target-class';

/** Classes to start one's own from. */
export const EXAMPLE_CLASSES: Record<Reading, Required<Option>[]> = {
  set: [
    {
      name: 'progressions',
      about: 'member(pair(a, d)) is {a, a + d, a + 2d, …}, which is {a} if d is 0.',
      source: `def main(i, x):
    a, d = unpair(i)
    return x == a or (d > 0 and x > a and (x - a) % d == 0)

def name(i):
    a, d = unpair(i)
    if d == 0:
        return f"{{{a}}}"
    return f"{d if d > 1 else ''}ℕ" + (f" + {a}" if a else "")`,
    },
    {
      name: 'intervals',
      about: 'member(pair(a, n)) is {a, …, a + n}.',
      source: `def main(i, x):
    a, n = unpair(i)
    return a <= x <= a + n

def name(i):
    a, n = unpair(i)
    return f"[{a}, {a + n}]"`,
    },
    {
      name: 'sets of two',
      about: 'member(pair(a, d)) is {a, a + d + 1}.',
      source: `def main(i, x):
    a, d = unpair(i)
    return x in (a, a + d + 1)

def name(i):
    a, d = unpair(i)
    return f"{{{a}, {a + d + 1}}}"`,
    },
    {
      name: 'unions of two',
      about: 'member(pair(j, k)) is the union of the intervals j and k, where pair(a, n) is {a, …, a + n}.',
      source: `def ends(j):
    a, n = unpair(j)
    return a, a + n

def main(i, x):
    return any(a <= x <= b for a, b in [ends(j) for j in unpair(i)])

def name(i):
    (a, b), (c, d) = [ends(j) for j in unpair(i)]
    return f"[{a}, {b}] ∪ [{c}, {d}]"`,
    },
  ],
  function: [
    {
      name: 'progressions',
      about: 'member(pair(a, d)) is x ↦ dx + a.',
      source: `def main(i, x):
    a, d = unpair(i)
    return d * x + a

def name(i):
    a, d = unpair(i)
    return f"{d}x + {a}"`,
    },
    {
      name: 'intervals',
      about: 'member(pair(a, n)) is 1 on {a, …, a + n}, and 0 elsewhere.',
      source: `def main(i, x):
    a, n = unpair(i)
    return 1 if a <= x <= a + n else 0

def name(i):
    a, n = unpair(i)
    return f"1 on [{a}, {a + n}]"`,
    },
  ],
};
