// Seeded programs made of the lines that students write. None depends on the order of a set.
import fc from 'fast-check';

const SOURCES = [
  'data',
  'data[1:]',
  'data[::-2]',
  'reversed(data)',
  'range(len(data))',
  'range(9, -4, -3)',
  'sorted(seen)',
  'list(counts)',
  'list(counts.values())',
  '(d * d for d in data if d % 2)',
  'map(abs, data)',
  'evens(data)',
];

const PAIRS = [
  'zip(data, data[1:])',
  'zip(reversed(data), range(7))',
  'zip(range(50), sorted(seen))',
  'zip(walk, walk)',
  'zip(walk, data)',
  'zip(data[:2], walk)',
  'zip(counts, counts.values())',
  'zip(evens(data), data)',
  'enumerate(data)',
  'enumerate(walk, -3)',
  'enumerate(counts, 2 ** 53 - 2)',
  'enumerate(evens(data), 1)',
  'counts.items()',
  'sorted(counts.items())',
  '[(1, 2), [3, 4], range(2), (5, 6, 7)]',
  'reversed([divmod(d, 3) for d in data])',
];

const NUMBERS = [
  'a',
  'b',
  'a + b',
  'a - 2 * b',
  'a * b % 11',
  'total % 40',
  'total // (b % 9 + 1) % 300',
  '100 // a',
  'data[a % 14]',
  'data[-1]',
  'counts[a]',
  'counts.get(a, 0)',
  'len(seen) + len(word)',
  'int(str(a)[-1])',
  'int(word[-2:])',
  'max(a, b)',
  'sum(d > a for d in data)',
  'len(seen - set(data))',
  'len(set(range(a % 90)) - seen)',
  'gcd(a, b)',
  '(a, b)[a % 3 - 1]',
];

const TESTS = [
  'a < b',
  'a % 2 == 0',
  'a in seen',
  'b not in counts',
  'a in data',
  '(a, b) in groups',
  'groups.get(a) is None',
  '(a > b) is not True',
  'word.endswith(str(b))',
  'str(a).startswith("1")',
  'word == word[::-1]',
  'any(d == a for d in data)',
  'seen <= set(data)',
];

/** Each # is a number. */
const ACTIONS = [
  'total += #',
  'total = (total * 1103515245 + a) % 2147483647',
  'a, b = b, # % 1000',
  'seen.add(#)',
  'seen.discard(#)',
  'seen.remove(#)',
  'seen -= set(range(# % 20, 60, 3))',
  'seen |= {#, -1}',
  'counts[a] = counts.get(a, 0) + 1',
  'counts[b] += #',
  'data[a % len(data)] = # % 50',
  'groups.setdefault(a % 3, []).append(#)',
  'groups[a, b] = [#]',
  'word = word[-5:] + str(#)',
  'queue.append(#)',
  'total += queue.popleft()',
  'break',
  'continue',
];

const oneOf = (lines) => fc.constantFrom(...lines);
const action = fc.tuple(oneOf(ACTIONS), oneOf(NUMBERS)).map(([line, n]) => line.replace('#', `(${n})`));
const statement = fc.oneof(
  action,
  fc.tuple(oneOf(TESTS), action).map(([test, line]) => `if ${test}: ${line}`),
);
const head = fc.oneof(
  oneOf(SOURCES).map((source) => `for a in ${source}:`),
  oneOf(PAIRS).map((source) => `for a, b in ${source}:`),
);

const loop = fc.tuple(head, fc.array(statement, { minLength: 1, maxLength: 4 })).map(
  ([first, body]) => `
    try:
        ${first}
            ${body.join('\n            ')}
    except (LookupError, ValueError, ZeroDivisionError) as error:
        errors.append([isinstance(error, kind) for kind in (KeyError, IndexError, ValueError)])`,
);

export const studentLike = fc.sample(
  fc.tuple(fc.nat(40), fc.array(loop, { minLength: 2, maxLength: 4 })).map(
    ([seed, loops]) => `from collections import deque
def gcd(a, b):
    return gcd(b, a % b) if b else a
def evens(source):
    for n in source:
        if n % 2 == 0:
            yield n
def main(x):
    data = [(n * n * ${seed} + x * n) % 37 for n in range(12)]
    seen, counts, groups, errors = set(data), {d: d % 4 for d in data[:6]}, {}, []
    a, b, total, word, walk, queue = 1, 2, 0, "10", iter(data), deque(data[:3])${loops.join('')}
    return [a, b, total, data, seen, counts, groups, errors, [ord(c) for c in word], list(walk), list(queue)]`,
  ),
  { seed: 29, numRuns: 400 },
);
