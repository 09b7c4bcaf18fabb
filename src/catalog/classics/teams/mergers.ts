export const MERGERS = [
  {
    name: 'B after two zeros',
    about: 'Follows B after two zeros in a row, and A otherwise.',
    source: `zeros = 0

def merge(value, a, b):
    global zeros
    zeros = zeros + 1 if value == 0 else 0
    return b if zeros >= 2 else a`,
  },
  {
    name: 'quiet for longest',
    about: 'Follows the member that has kept its guess for longest, and A on a tie.',
    source: `last = [None, None]
quiet = [0, 0]

def merge(value, a, b):
    for i, guess in enumerate([a, b]):
        quiet[i] = quiet[i] + 1 if guess == last[i] else 0
        last[i] = guess
    return a if quiet[0] >= quiet[1] else b`,
  },
  {
    name: 'test A first',
    about: 'Follows A if its program gives the newest value within 1,000 steps, and B otherwise.',
    source: `x = -1

def merge(value, a, b):
    global x
    x += 1
    return a if phi(a, x, 1000) == value else b`,
  },
];
