/** The shelf that “multiples” names its sets on. */
export const MULTIPLES_SHELF = '{0}\nN\nevens\n3N\n4N\n5N\n6N';

export const CONFIDENT_LEARNERS = [
  {
    name: 'finite sets and N',
    about: 'Says ℕ on a new number, and otherwise the data so far.',
    source: `def start():
    return set()

def step(seen, datum):
    if datum is None or datum in seen:
        return seen, finite(seen)
    seen.add(datum)
    return seen, cofinite([])`,
  },
  {
    name: 'multiples',
    about:
      'Says the largest m up to 6 that divides all the data. Index m on the shelf lists the multiples of m.',
    source: `def start():
    return [1, 2, 3, 4, 5, 6]

def step(divisors, datum):
    if datum is not None:
        divisors = [m for m in divisors if datum % m == 0]
    return divisors, max(divisors)`,
  },
  {
    name: 'evens at even stages',
    about: 'Says 2 at even stages, and a new index at each odd one.',
    source: 'def learner(data):\n    return 2 if len(data) % 2 == 1 else pad(0, len(data))',
  },
  {
    name: 'thirds at odd stages',
    about: 'Says 3 at odd stages, and a new index at each even one.',
    source: 'def learner(data):\n    return 3 if len(data) % 2 == 0 else pad(0, len(data))',
  },
];
