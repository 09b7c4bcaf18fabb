import { FIRST_VALUE, TABLES } from '../../../functions/lib/first-value-opponents';

export const HOLE_OPPONENTS = [
  {
    name: 'tables in threes',
    about:
      'After every third value it guesses the data followed by zeros, and in between it keeps its guess.',
    source: `def start():
    return [], table([])

def step(state, datum):
    data, guess = state
    data.append(datum)
    if len(data) % 3 == 0:
        guess = table(data)
    return (data, guess), guess`,
  },
  TABLES,
  FIRST_VALUE,
  {
    name: 'three repairs',
    about:
      'Takes the first value for an index, and patches that program at the first three ones that it sees.',
    source: `def start():
    return None, 0, 0

def step(state, datum):
    guess, x, repairs = state
    if x == 0:
        guess = datum
    elif datum == 1 and repairs < 3:
        guess, repairs = patch(guess, x, 1), repairs + 1
    return (guess, x + 1, repairs), guess`,
  },
  {
    name: 'checks before it speaks',
    about: 'Guesses the first value, but only after running that program at the place of the last datum.',
    source: `def start():
    return None, 0

def step(state, datum):
    e, x = state
    if x == 0:
        e = datum
    phi(e, x)
    return (e, x + 1), e`,
  },
];
