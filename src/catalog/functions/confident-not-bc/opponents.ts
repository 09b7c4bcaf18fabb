import { FIRST_VALUE, TABLE_OR_FIRST_VALUE, TABLES } from '../lib/first-value-opponents';

export const OPPONENTS = [
  {
    name: 'ever more patient',
    about: 'Trusts f(0), and turns to a table only after a longer run of zeros than any before.',
    source: `def learner(data):
    run = longest = 0
    for value in data:
        if value == 0:
            run += 1
        else:
            run, longest = 0, max(longest, run)
    return table(data) if run > longest else data[0]`,
  },
  {
    name: 'twice bitten',
    about: 'Guesses tables until it has seen two ones. Then it predicts ones for ever.',
    source: `def learner(data):
    if data[1:].count(1) < 2:
        return table(data)
    return splice(data, 1)`,
  },
  {
    name: 'slow tables',
    about: 'Its guesses are tables, but each takes a long time to say 0.',
    source: `def learner(data):
    # Program 3 on the shelf is a slow zero.
    return splice(data, 3)`,
  },
  FIRST_VALUE,
  TABLES,
  TABLE_OR_FIRST_VALUE,
];

export const SHELF = `zeros = (0)*
ones = (1)*
identity = x
slow zeros:
    def main(x):
        for _ in range(500):
            pass
        return 0`;
