export const SETS = [
  {
    name: 'K',
    about: 'The halting problem of this run’s numbering.',
    source: 'def main(x):\n    return phi(x, x)',
  },
  { name: 'evens' },
];

const patching = (opening: string, onStranger: string) => `def start():
    return ${opening}, set()

def step(state, datum):
    guess, seen = state
    if datum is not None and datum not in seen:
        seen.add(datum)
        # Index 0 is the set A.
        if phi(0, datum, 1000) is None:
            guess = patch(guess, datum, 0)${onStranger}
    return (guess, seen), guess`;

export const OPPONENTS = [
  {
    name: 'add the strangers',
    about: 'Says A, and adds each datum that A does not list within 1,000 steps.',
    source: patching('0', ''),
  },
  { name: 'always A', about: 'Ignores the data.', source: 'def learner(data):\n    return 0' },
  {
    name: 'a new index each time',
    about: 'Says A under ever new indices.',
    source: 'def start():\n    return 0\n\ndef step(n, datum):\n    return n + 1, pad(0, n)',
  },
  {
    name: 'flinch at strangers',
    about:
      'Adds the data that seem to be outside A, and outputs 0 as each arrives. If A is decidable in 1,000 steps, it is confident and right.',
    source: patching('pad(0, 0)', '\n            return (guess, seen), 0'),
  },
];

/** Gives the learners of proof 1 their indices, through `smn`. */
export const JOINS = `join:
    def main(code, y):
        # 2e, and 2x + 1 for each x that is no bit of holes.
        e, holes = unpair(code)
        if y == 2 * e or y % 2 == 1 and holes // 2 ** (y // 2) % 2 == 0:
            return 0`;
