// Learners in the styles that students use. At these lengths CPython takes a second or more.
const SHUFFLED = { target: 'N', text: 'shuffled 7' };

const language = (name, stages, values, source) => ({
  id: 'try-language-learner',
  name,
  stages,
  values,
  source,
});
const func = (name, stages, target, source) => ({
  id: 'try-function-learner',
  name,
  stages,
  values: { target, text: 'canonical' },
  source,
});

export const STUDENT_LEARNERS = [
  language(
    'rereads: finite(data)',
    16_000,
    SHUFFLED,
    `def learner(data):
    return finite(data)`,
  ),
  language(
    'state: finite(seen)',
    24_000,
    SHUFFLED,
    `def start():
    return set()

def step(seen, datum):
    seen.add(datum)
    return seen, finite(seen)`,
  ),
  language(
    'comprehensions, sorted, zip, max',
    5000,
    { target: '3N + 1', text: 'shuffled 2, repeats 20%, pauses 10%' },
    `def learner(data):
    numbers = sorted({x for x in data if x is not None})
    gaps = [b - a for a, b in zip(numbers, numbers[1:])]
    if not gaps or max(gaps) > 3:
        return finite(numbers)
    return cofinite(range(numbers[0]))`,
  ),
  language(
    'holes below the largest',
    7000,
    { target: 'N - {2, 5, 40}', text: 'shuffled 4' },
    `def learner(data):
    seen = set(data) - {None}
    top = max(seen, default=0)
    return cofinite([x for x in range(top) if x not in seen])`,
  ),
  language(
    'a dict of counts',
    6000,
    { target: 'evens', text: 'shuffled 5, repeats 40%' },
    `def learner(data):
    counts = {}
    for x in data:
        if x is not None:
            counts[x] = counts.get(x, 0) + 1
    return finite([x for x, n in counts.items() if n >= 2])`,
  ),
  language(
    'state: a set of holes',
    24_000,
    { target: 'evens', text: 'shuffled 3' },
    `def start():
    return set(), 0

def step(state, x):
    holes, top = state
    if x is not None:
        holes.update(range(top, x))
        holes.discard(x)
        top = max(top, x + 1)
    return (holes, top), cofinite(holes)`,
  ),
  language(
    'strings: last digits',
    5000,
    { target: '5N', text: 'shuffled 1, pauses 10%' },
    `def learner(data):
    words = [str(x) for x in data if x is not None]
    endings = {word[-1] for word in words}
    if all(word.endswith("0") for word in words):
        return finite(data)
    return cofinite(int(digit) for digit in "0123456789" if digit not in endings)`,
  ),
  func(
    'rereads: table(data)',
    24_000,
    'x * x % 7',
    `def learner(data):
    return table(data)`,
  ),
  language(
    'the gaps of a sorted list',
    9000,
    { target: 'N - {3, 10}', text: 'shuffled 8, repeats 10%' },
    `def learner(data):
    numbers = sorted(set(data))
    holes = set(range(numbers[-1])) - set(numbers)
    return cofinite(holes) if len(holes) < 20 else finite(numbers)`,
  ),
  language(
    'state, Counter and a list',
    20_000,
    { target: 'odds', text: 'shuffled 6, repeats 30%' },
    `from collections import Counter

def start():
    return Counter(), []

def step(state, x):
    counts, history = state
    counts[x] += 1
    history.append(x)
    if history.count(x) > 2:
        return state, finite(counts)
    return state, finite(history[:-1])`,
  ),
  func(
    'the shortest period',
    12_000,
    '4, 0, (1, 2, 2, 5, 1)*',
    `def learner(data):
    for start in range(4):
        for period in range(1, 8):
            if all(data[i] == data[i + period] for i in range(start, len(data) - period)):
                return table(data[:start + period])
    return table(data)`,
  ),
  language(
    'state, the least datum',
    1_000_000,
    { target: '[7, inf)', text: 'shuffled 2' },
    `def start():
    return None

def step(least, x):
    if least is None or x < least:
        least = x
    return least, cofinite(range(least))`,
  ),
  // These three have had no part in any tuning.
  language(
    'aside: the gcd of the data',
    8000,
    { target: '6N', text: 'shuffled 9, pauses 10%' },
    `def gcd(a, b):
    while b:
        a, b = b, a % b
    return a

def learner(data):
    step = 0
    for x in data:
        if x is not None:
            step = gcd(x, step)
    return finite(range(0, 20 * step + 1, step or 1))`,
  ),
  func(
    'aside: runs of equal values',
    8000,
    'x // 50 % 3',
    `def learner(data):
    runs = []
    for i, value in enumerate(data):
        if runs and runs[-1][0] == value:
            runs[-1][1] += 1
        else:
            runs.append([value, 1])
    longest = max(length for value, length in runs)
    return table([value for value, length in runs if length == longest])`,
  ),
  language(
    'aside: state, data by residue',
    30_000,
    { target: '3N + 2', text: 'shuffled 12, repeats 20%' },
    `def start():
    return {}

def step(classes, x):
    if x is not None:
        classes.setdefault(x % 10, set()).add(x)
    largest = max(classes.values(), key=len, default=set())
    return classes, finite(sorted(largest)[:len(largest) // 2])`,
  ),
];

STUDENT_LEARNERS.push({
  ...STUDENT_LEARNERS[1],
  name: 'state: finite(seen), far',
  stages: 1_000_000,
  alone: true,
});
