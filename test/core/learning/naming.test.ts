// Sets, tables and lent lists are followed by their changes. None of that may show in an index or a step.
import { describe, expect, it } from 'vitest';
import { Examiner } from '../../../src/core/learning/learner';
import { writtenAdversary } from '../../../src/core/learning/written-adversary';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { Computation } from '../../../src/core/machine/computation';
import { attempt, Driver } from '../../../src/core/machine/driver';
import { finite } from '../../../src/core/machine/growing-set';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { programTerm } from '../../../src/core/machine/programs';
import { cofinite, table } from '../../../src/core/machine/templates';
import { upTo } from '../../../src/core/numbers';

const stepping = (start, ...lines) =>
  `def start():\n    return ${start}\ndef step(s, x):\n${lines.map((line) => `    ${line}\n`).join('')}`;

function driven(work) {
  const root = new Computation(work);
  const driver = new Driver(root);
  driver.complete(Infinity);
  return { result: root.result, steps: root.haltedAt, effort: driver.effort, fault: root.fault };
}

function* reading(source, machine, text) {
  const state = writtenLearner(source, 'M').start(machine);
  const guesses = [];
  for (const x of text) guesses.push(yield* state.next(x));
  return guesses;
}

const TEXT = upTo(700).map((i) => (i % 3 === 2 ? (i * 37) % 211 : i));
const AFRESH = { finite, cofinite, table: (values, { empty }) => table(empty.concat(values)) };

describe.each([
  ['grows', 'set()', 's.add(x)'],
  ['comes and goes', 'set(range(100))', 's ^= {x % 211}'],
  ['loses its ends', 'set(range(2000))', 's.remove(max(s) if x % 2 else min(s))'],
  ['is emptied', 'set()', 's.clear() if x % 97 == 0 else s.update([x, 10 ** 9 * x % 10 ** 12])'],
  ['is a dict', '{}', 's.pop(x // 2, 0); s[x] = 1'],
  ['is a list that grows', '[]', 's.append(x)'],
  ['is a list that is written to', 'list(range(100))', 's.append(x); s[x % 100] = x'],
  ['is a list written to in a hot loop', 'list(range(70))', 'for i in range(300): s[i % 70] = x + i'],
  ['is a list that is popped', 'list(range(900))', 's.pop(); s.pop(x % 50); s.append(x)'],
  ['is a list that is sorted', 'list(range(70))', 's.insert(-3, x); s.sort(reverse=x % 5 == 0)'],
  ['is a range', 'None', 's = range(2, x + x % 9, 3)'],
])('a collection that %s', (_, start, change) => {
  it.each(['finite', 'cofinite', 'table'])('gets from %s the index of its present items', (builtin) => {
    const machine = machineWithShelf();
    const printed = [];
    machine.print = (line) => printed.push(JSON.parse(line));
    const source = stepping(start, change, 'print(list(s))', `return s, ${builtin}(s)`);
    const guesses = driven(reading(source, machine, TEXT.slice(0, 330))).result;
    const terms = printed.map((items) => AFRESH[builtin](items, machine));
    expect(guesses).toEqual(terms.map((term) => machine.claim(term)));
    expect(guesses.map((e) => machine.name(e))).toEqual(terms.map((term) => term.name(String)));
  });
});

it('keeps the branches of a duel apart', () => {
  const machine = machineWithShelf();
  const learner = writtenLearner(stepping('set()', 's.add(x)', 'return s, finite(s)'), 'M');
  const examiner = new Examiner(learner, machine);
  for (const n of upTo(150))
    for (const last of [1000 + n, n]) {
      const data = [...upTo(n), last];
      expect(attempt(examiner.ask(machine.empty.concat(data)), 1e6)).toBe(machine.claim(finite(data)));
    }
});

it.each([
  ['finite', 'set()', 's.add(x)'],
  ['cofinite', 'set()', 's.add(x)'],
  ['table', '[]', 's.append(x)'],
])('pays a step for each item of %s, and works only on the new one', (builtin, start, change) => {
  const n = 20_000;
  const runOf = (guess) =>
    driven(reading(stepping(start, change, `return s, ${guess}`), machineWithShelf(), upTo(n)));
  const { steps, effort } = runOf(`${builtin}(s)`);
  expect(steps - runOf('0').steps).toBe(n + (n * (n + 1)) / 2);
  expect(effort).toBeLessThan(400 * n);
});

it('names the first bad member of a set that was good', () => {
  const source = stepping('set()', 's.add(x if x < 99 else -1)', 'return s, finite(s)');
  expect(String(driven(reading(source, machineWithShelf(), upTo(200))).fault)).toMatch(
    /must not be negative/,
  );
});

it('gives a learner its data afresh, whatever it did to the last list', () => {
  const source =
    'def learner(data):\n    total = sum(data)\n    data[0] = 9\n    data.pop()\n    data += [7, 7]\n    return total';
  const guesses = driven(reading(source, machineWithShelf(), upTo(200))).result;
  expect(guesses).toEqual(upTo(200).map((n) => (n * (n + 1)) / 2));
});

it.each([
  ['keeps', 'kept.append(data)\n    return len(kept[len(data) // 2])', (n) => n >> 1],
  [
    'keeps an iterator of',
    'kept[:] = kept[-1:] + [iter(guesses)]\n    return len(list(kept[0]))',
    (n) => Math.max(0, n - 1),
  ],
  ['spoils', 'guesses.reverse()\n    guesses.append(0)\n    return guesses[0]', (n) => n],
])('lets an adversary that %s its lists see no other', (_, body, expected) => {
  const source = `kept = []\ndef adversary(data, guesses):\n    ${body}`;
  const adversary = writtenAdversary(source, 'set').start(machineWithShelf());
  const data = upTo(150).map((n) => attempt(adversary.next(n || undefined), 1e6));
  expect(data).toEqual(upTo(150).map(expected));
});

describe('work that steps do not show', () => {
  const called = (...lines) =>
    machineWithShelf([programTerm(`def main(x):\n${lines.map((line) => `    ${line}\n`).join('')}`)]).phi(
      0,
      0,
    );

  it.each([
    'a.bit_count()',
    'pad(0, a)',
    'a == a + 0',
    'a in {1}',
    'str(2 ** 500)',
    'pow(3, 2 ** 200, 3 ** 200)',
  ])('counts against the budget: %s', (line) => {
    const { steps, effort } = driven(called('a = 1 << 100000', `for _ in range(50): ${line}`, 'return 0'));
    expect(effort).toBeGreaterThan(1.3 * steps);
  });

  it('measures long integers on both sides of each power of two', () => {
    const check = 'all([((1 << k) - 1).bit_length(), (-1 << k).bit_length()] == [k, k + 1] for k in sizes)';
    const sizes = 'sizes = [2 ** j + d for j in range(5, 20) for d in (-1, 0, 1, 1023)] + [999_998]';
    expect(driven(called(sizes, `return int(${check})`)).result).toBe(1);
  });

  it('tells apart keys that share their low 64 bits, or look like one another', () => {
    const keys =
      '[(i << 64) + (1 << 100) for i in range(999)] + [None, "N", (1,), "(1)", "#10000000000000000", 1 << 64]';
    expect(driven(called(`keys = ${keys}`, 'return len(set(keys + keys))')).result).toBe(1005);
  });

  it.each(['set(range(2 ** 24))', 'finite(range(2 ** 24))', 'list(zip(range(2 ** 24), range(2 ** 24)))'])(
    'refuses %s',
    (call) => expect(String(driven(called(call)).fault)).toMatch(/at most 256 MB/),
  );
});
