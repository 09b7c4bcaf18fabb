import { SAYS_WHAT_IT_SEES } from '../lib/ray-opponents';

export const OPPONENTS = [
  SAYS_WHAT_IT_SEES,
  {
    name: 'keeps two numbers',
    about: 'Guesses the first two numbers seen, and ignores the rest.',
    source: `def start():
    return set()

def step(seen, datum):
    if datum is not None and len(seen) < 2:
        seen.add(datum)
    return seen, finite(seen)`,
  },
  {
    name: 'waits for a number',
    about: 'Says “?” until it has seen a number, and then the numbers seen.',
    source: `def start():
    return set()

def step(seen, datum):
    if datum is not None:
        seen.add(datum)
    return seen, (finite(seen) if seen else "?")`,
  },
  {
    name: 'patient',
    about:
      'Says “?” at first, and names the numbers seen only after three data in a row have brought nothing new.',
    source: `def start():
    return set(), 0, "?"

def step(state, datum):
    seen, quiet, guess = state
    quiet = quiet + 1 if datum is None or datum in seen else 0
    if datum is not None:
        seen.add(datum)
    if quiet == 3:
        guess = finite(seen)
    return (seen, quiet, guess), guess`,
  },
];
