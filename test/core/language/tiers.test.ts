// The shortcuts, interpreted and translated, against the general meaning of each instruction.
import { expect, it, vi } from 'vitest';
import { upTo } from '../../../src/core/numbers';
import { CONTROL_PROGRAMS } from './control-programs';
import { CHOSEN as LIBRARY_PROGRAMS, IMPORTS } from './library-programs';
import { PROGRAMS } from './programs';
import { generated, modular, tangled } from './random-programs';
import { CHOSEN as STRING_PROGRAMS } from './string-programs';
import { studentLike } from './student-programs';

/** An evaluator of its own, and the texts that it makes into code. */
async function evaluator(thresholds, { forbidden = false } = {}) {
  vi.resetModules();
  const [texts, Genuine] = [[], Function];
  const watched = (work) => {
    vi.stubGlobal('Function', function (...parts) {
      texts.push(parts.at(-1));
      if (forbidden) throw new EvalError('The policy of this page forbids it.');
      return Genuine(...parts);
    });
    return work();
  };
  const tiers = await watched(() => import('../../../src/core/language/running/tiers'));
  Object.assign(tiers.thresholds, thresholds);
  const { compile } = await import('../../../src/core/language/compiling/compile');
  const { Thread } = await import('../../../src/core/language/thread');
  const { repr } = await import('../../support/python');
  vi.unstubAllGlobals();

  let latest;

  /** All that can be seen of a run: the clock at each pause, what is printed and when, and the end. */
  function history(source, { x = 3, slice = 1, steps = 3000 } = {}) {
    const seen = [];
    const main = /^def main/m.test(source) ? 'main' : undefined;
    if (latest?.source !== source) latest = compile(source);
    const thread = new Thread(latest, [], { print: (text) => seen.push(text) }, true, main, [x]);
    try {
      watched(() => {
        for (let limit = slice; limit <= steps && !thread.resume(limit); limit += slice)
          seen.push(thread.clock);
      });
      return { seen: seen.join(), steps: thread.clock, end: repr(thread.result) };
    } catch (fault) {
      if (fault instanceof Error) throw fault;
      return { seen: seen.join(), steps: thread.clock, end: String(fault) };
    } finally {
      vi.unstubAllGlobals();
    }
  }
  return { history, texts };
}

const general = await evaluator({ warm: 0, hot: 0 }, { forbidden: true });
const interpreted = await evaluator({ hot: Infinity });
const translated = await evaluator({ warm: 0, hot: 0 });
const changing = await evaluator({ warm: 1, hot: 5 });

function expectAgreement(source, options) {
  const expected = general.history(source, options);
  for (const tier of [interpreted, translated, changing]) {
    const found = tier.history(source, options);
    if (JSON.stringify(found) !== JSON.stringify(expected))
      expect(found, `${source} on ${options.x}`).toEqual(expected);
  }
  return expected;
}

it.each([
  ['chosen', [...PROGRAMS, ...CONTROL_PROGRAMS]],
  ['library', LIBRARY_PROGRAMS.map((body) => IMPORTS + body)],
  ['string', STRING_PROGRAMS],
  ['generated', generated.slice(0, 100)],
  ['modular', modular.slice(0, 100)],
  ['student-like', studentLike.slice(0, 60)],
  ['tangled', tangled.slice(0, 60)],
])('runs the %s programs alike in every tier, paused at each step or at none', (_, sources) => {
  for (const source of sources) for (const slice of [1, 3000]) expectAgreement(source, { slice });
});

const VALUES = `[0, 1, -1, 2, 7, -7, 31, 32, True, False, None, 2 ** 30, 2 ** 31 - 1, 2 ** 31, -2 ** 31, 2 ** 32 + 5,
  94906267, 2 ** 53 - 1, 1 - 2 ** 53, 2 ** 53, -2 ** 53, 2 ** 64 + 1, 2 ** 512 - 1, 2 ** 512, -2 ** 512, "", "a", "é😀",
  "a" * 15, "a" * 16, [], [4, 5], (), (4, 5), {1, "a"}, frozenset([7]), {1: 2, "a": None}, range(3)]`;
const COUNT = 38;

it.each([
  ...'+ - * // % & | ^ >> < <= > >= == != in and'.split(' ').map((operator) => `r = a ${operator} b`),
  ...'+ - * // % & >> < > == !='
    .split(' ')
    .map(
      (operator) => `for r in [${[7, 2, 31, 0, -2].map((k) => `lambda: a ${operator} ${k}`)}]: print(r())`,
    ),
  ...'a[b];-a;abs(a);len(a);min(a, b);max(a, 2, b);[c for c in a];str(a);a is None;a.get(b);a.get(b, 3);a.pop();a.add(b), a;a.discard(b), a;a.setdefault(b, 3), a;a.startswith(b);a.endswith(b);int(a);a[b:]'
    .split(';')
    .map((formula) => `r = ${formula}`),
  'r = range(a, b), len(range(a)), [*range(3, a, b)[:2]]',
  'a[b] = 9; r = a',
  'r, s = a',
  'r = [(c, d) for c, d in zip(a, b)]',
  'r = [(c, d) for c, d in [a]], [(c, d) for c, d in enumerate(a)]',
  'a -= b; r = a',
  'a *= b; r = a',
  'r = (a * 94906267 + 1) % b',
  'r = a * a % b',
])('agrees on %s at the edges of each shortcut', (statement) => {
  const source = `def main(x):
  values = ${VALUES}
  a, b = values[x % ${COUNT}], values[x // ${COUNT}]
  ${statement}
  print(r)
  return 0`;
  const cases = upTo(/\bb\b/.test(statement) ? COUNT ** 2 : COUNT);
  const printed = cases.map((x) => expectAgreement(source, { x, slice: 50 }).seen);
  expect(new Set(printed).size).toBeGreaterThan(1);
});

it.each([
  ['return main(x)', /recursion is too deep/],
  ['d = {}\n  while True: d[len(d)] = [x] * 9 if len(d) % 99 else x', /256 MB/],
  ['while True: x = (x, x, x, x, x, x, x, x)', /256 MB/],
])('meets the limit of %j at the same step when translated', (body, reason) => {
  const [cold, hot] = [interpreted, translated].map(({ history }) =>
    history(`def main(x):\n  ${body}`, { slice: 1e8, steps: 1e8 }),
  );
  expect(hot).toEqual(cold);
  expect(hot.end).toMatch(reason);
});

it.each([
  [
    'nested loops that are left in every way',
    'for j in range(n % 7):\n      if j == 5: break\n      while x % 3: x += 1\n      if j == 2: continue\n      x += j\n    else: x += 1',
  ],
  ['loops with one head', 'while True:\n      while x % 5: x += 1\n      x += 1\n      if x % 4 == 0: break'],
  ['a loop that seldom needs the general way', 'if n % 90 == 0: x += len(sorted([x, n]))\n    x += n'],
  ['a loop that always needs it, and is given up', 'x += len(sorted([x, n]))'],
  [
    'a fault that is caught in a loop',
    'try: x += 1; x += 7 // (n % 50)\n    except ZeroDivisionError: x *= 2',
  ],
])('keeps the variables of %s', (_, body) => {
  const source = `def main(x):\n  for n in range(400):\n    ${body}\n  return x`;
  for (const slice of [1, 7, 9000])
    expect(expectAgreement(source, { slice, steps: 9000 }).end).toMatch(/^\d+$/);
});

it('runs a loop that is longer than a stretch', () => {
  const lines = Array.from({ length: 400 }, (_, i) => `    if n % 400 == ${i}: x += ${i}`);
  const source = `def main(x):\n  for n in range(800):\n${lines.join('\n')}\n  return x`;
  expect(expectAgreement(source, { x: 0 }).end).toBe(`${399 * 400}`);
});

it('shares one translation among programs that differ in their names and numbers, and puts neither in it', () => {
  const program = (name, n) =>
    `def main(x):\n  for ${name} in range(5): x = x * ${n} + len("${name}") - ${name}\n  return x`;
  const before = translated.texts.length;
  expect(translated.history(program('aardvark', 1001), { x: 0 }).end).toBe('8039075070030');
  const made = translated.texts.slice(before);
  expect(made.length).toBeGreaterThan(0);
  expect(made.join()).not.toMatch(/aardvark|1001/);
  expect(translated.history(program('zebra', 3), { x: 0 }).end).toBe('547');
  expect(translated.texts.length).toBe(before + made.length);
});

it('puts none of the words of students’ programs into the code that it makes', () => {
  for (const source of studentLike.slice(0, 20)) translated.history(source, { slice: 3000 });
  expect(translated.texts.join()).toMatch(/for \(;;\) \{ loop\d+_/);
  expect(translated.texts.join()).not.toMatch(
    /\b(seen|counts|groups|evens|gcd|queue|total|startswith)\b|"10"/,
  );
});

it('makes no code for a cold program, and asks only once where that is forbidden', () => {
  expect([interpreted.texts.length, general.texts.length]).toEqual([1, 1]);
});
