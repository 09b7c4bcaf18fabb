import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compile } from '../../../src/core/language/compiling/compile';
import { duplicate } from '../../../src/core/language/heap';
import { openMeter } from '../../../src/core/language/meter';
import { Thread } from '../../../src/core/language/thread';
import { printed, python } from '../../support/cpython';
import { call, repr } from '../../support/python';
import { CHOSEN, IMPORTS } from './library-programs';

/** Runs of moves on `a`, which is printed after each. Every N is a small number. */
const histories = (start, moves) =>
  fc
    .sample(
      fc.array(fc.tuple(fc.constantFrom(...moves), fc.integer({ min: -4, max: 6 })), {
        maxLength: 40,
        size: 'max',
      }),
      { seed: 1967, numRuns: 40 },
    )
    .map((run) =>
      [`a = ${start}`, ...run.map(([move, n]) => `print(${move.replaceAll('N', n)}, a)`)].join('\n'),
    );

const ON_DEQUES = [
  ...['append(N)', 'appendleft(N)', 'rotate(N)', 'reverse()', 'extendleft([N, 1])', 'count(N)'].map(
    (move) => `a.${move}`,
  ),
  ...['pop()', 'popleft()', 'popleft()'].map((move) => `len(a) and a.${move}`),
  'N in a and (a.index(N), a.remove(N))',
  'len(a) < 4 and a.insert(N, 7)',
];
const ON_HEAPS = [
  ...['heappush(a, N)', 'heappush(a, N > 0)', 'heappushpop(a, N)', 'heapify(a)'].map(
    (move) => `heapq.${move}`,
  ),
  ...['heappop(a)', 'heapreplace(a, N)'].map((move) => `len(a) and heapq.${move}`),
];

describe.skipIf(python([]).status !== 0)('beside CPython', () => {
  it.each([
    ['chosen programs', CHOSEN],
    ['deques', histories('deque(range(20))', ON_DEQUES)],
    ['bounded deques', histories('deque([], 4)', ON_DEQUES)],
    ['heaps', histories('[5, 1, 0, 3, 1, -2]', ON_HEAPS)],
  ])('%s print the same', (_, bodies) => {
    const expected = JSON.parse(python(bodies.map((body) => IMPORTS + body)).stdout);
    bodies.forEach((body, i) => expect.soft(printed(IMPORTS + body), body).toBe(expected[i]));
  });
});

it('serves a long queue at one step a turn', () => {
  const source = `${IMPORTS}def main(x):
  q = deque(range(x))
  for i in range(x): q.append(q.popleft() + 1); q.appendleft(q.pop()); q.rotate(-1)
  return q[0], q[-1]`;
  const [short, long] = [1000, 51_000].map((x) => call(source, x));
  expect(long.shown).toBe('(1, 51000)');
  expect(long.steps - short.steps).toBe(3 * 50_000);
});

it('gives the same result at the same step, one step at a time', () => {
  const source = `${IMPORTS}def main(x):
  c, q, d, h = Counter(range(x)), deque(range(x), x), defaultdict(list), list(range(x, 0, -1))
  c += c; c.update(q); q.rotate(3); q.extend(q); d[1, 2].append(3); heapq.heapify(h); heapq.heappush(h, 4)
  return c.most_common(2), list(q), d, heapq.heappop(h), h, pow(3, -1, 1000), math.comb(40, x)`;
  expect(call(source, 9).steps).toBeGreaterThan(100);
  expect(call(source, 9, { slice: 1 })).toEqual(call(source, 9));
});

it("copies containers and bound methods with a learner's state", () => {
  const program = compile(`${IMPORTS}
q, c, d, p = deque([0], 3), Counter(), defaultdict(list), namedtuple("P", "seen")([])
push = q.append
def main(x):
  push(x); c[x] += 1; d[x].append(x); p.seen.append(x)
  return list(q), c, d, p.seen`);
  const run = (globals, ...rest) => {
    const thread = new Thread(program, globals, undefined, ...rest);
    thread.resume(1000);
    return repr(thread.result);
  };
  const state = [];
  run(state, true, 'main', [1]);
  openMeter(Infinity);
  const copy = duplicate(state);
  run(state, false, 'main', [1]);
  run(copy, false, 'main', [2]);
  expect(run(copy, false, 'main', [3])).toBe(
    '([1, 2, 3], {1: 1, 2: 1, 3: 1}, {1: [1], 2: [2], 3: [3]}, [1, 2, 3])',
  );
  expect(run(state, false, 'main', [4])).toBe('([1, 1, 4], {1: 2, 4: 1}, {1: [1, 1], 4: [4]}, [1, 1, 4])');
});

it.each([
  'math.comb(10 ** 20, 10 ** 19)',
  'math.perm(10 ** 20)',
  'Counter({1: 10 ** 12}).elements()',
  'deque([1]) * 10 ** 12',
])('refuses %s at a stated limit', (value) =>
  expect(call(`${IMPORTS}def main(x): return ${value}`).fault.atLimit).toBe(true),
);

it('goes on with a loop over a deque in a copied state', () => {
  const program = compile(`${IMPORTS}walk = iter(deque([5, 6]))\ndef main(): return next(walk)`);
  const state = [];
  new Thread(program, state, undefined, true, 'main').resume(100);
  openMeter(Infinity);
  const thread = new Thread(program, duplicate(state), undefined, false, 'main');
  thread.resume(100);
  expect(thread.result).toBe(6);
});
