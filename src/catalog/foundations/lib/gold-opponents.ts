// Attempts at Gold's class, the finite sets and ℕ.
export const GOLD_SHELF = 'slow ℕ = N, pace 60';

const boldAfter = (size: number, guess: string) => `def learner(data):
    seen = set(data) - {None}
    return finite(seen) if len(seen) < ${size} else ${guess}`;

const hopefulFor = (patience: number) => `def start():
    return set(), 0

def step(state, datum):
    seen, quiet = state
    quiet = quiet + 1 if datum is None or datum in seen else 0
    if datum is not None:
        seen.add(datum)
    # cofinite([]) is an index of all numbers.
    return (seen, quiet), (cofinite([]) if quiet < ${patience} else finite(seen))`;

export const GOLD_OPPONENTS = [
  {
    name: 'hopeful',
    about: 'Says ℕ until two data in a row bring nothing new, and then the data so far.',
    source: hopefulFor(2),
  },
  {
    name: 'cautious',
    about: 'Always says exactly the data so far.',
    source: 'def learner(data):\n    return finite(data)',
  },
  {
    name: 'bold after five',
    about: 'Says the data so far until it has seen five numbers, and from then on ℕ.',
    source: boldAfter(5, 'cofinite([])'),
  },
  {
    name: 'slow to show its hand',
    about: 'After four numbers it says shelf program 0, which lists ℕ slowly.',
    source: boldAfter(4, '0'),
  },
  {
    name: 'the confident learner',
    about: 'Says ℕ on a new number, and otherwise the data so far. It learns the class partially.',
    source: hopefulFor(1),
  },
];
