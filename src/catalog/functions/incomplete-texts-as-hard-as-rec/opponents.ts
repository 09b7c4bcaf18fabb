const TABLE = `def tabled(pairs):
    return table([pairs.get(x, 0) for x in range(max(pairs, default=0) + 1)])
`;

export const OPPONENTS = [
  {
    name: 'search the shelf',
    about: 'Guesses the first of twelve programs that describes itself and fits the pairs, or else a table.',
    source: `${TABLE}
def start():
    return {}, [e for e in range(12) if phi(e, 0, 500) == e]

def step(state, datum):
    pairs, fitting = state
    if datum is not None:
        x, y = unpair(datum)
        pairs[x] = y
        fitting = [e for e in fitting if phi(e, x, 5000) == y]
    return (pairs, fitting), fitting[0] if fitting else tabled(pairs)`,
  },
  {
    name: 'trust the first value',
    about:
      'Takes the first value that it sees for an index. On complete texts in order, that learns all self-describing functions.',
    source: `def learner(data):
    for datum in data:
        if datum is not None:
            return unpair(datum)[1]
    return 0`,
  },
  {
    name: 'tables',
    about: 'Guesses the pairs seen, and 0 elsewhere.',
    source: `${TABLE}
def learner(data):
    return tabled(dict(unpair(datum) for datum in data if datum is not None))`,
  },
];
