import { expect, it } from 'vitest';
import { placeOf } from '../../../src/core/errors';
import { compile } from '../../../src/core/language/compiling/compile';
import { Examiner } from '../../../src/core/learning/learner';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { programTerm } from '../../../src/core/machine/programs';
import { call } from '../../support/python';

const guarded = (line) =>
  `def main(x):\n  try:\n    ${line}\n  except BaseException:\n    return 1\n  finally:\n    return 2`;

it.each([
  ['main(x)', /recursion is too deep/],
  ['[0] * 10 ** 12', /at most 16,777,216 items/],
  ['1 << 10 ** 7', /at most 1,000,000 bits/],
  ['2 ** -1', /makes a float/],
  ['{range(3)}', /cannot be a member/],
  ['{1: 2}.keys() < {1, 2}', /view/],
  ['dict([(n for n in [1, 2])])', /make a list/],
])('lets nothing catch %j', (line, reason) => {
  expect(call(guarded(line)).fault.message).toMatch(reason);
});

it('lets nothing catch the end of the budget', () => {
  expect(call(guarded('while True: pass'), 0, { steps: 1000 }).shown).toBe('running');
});

it('lets nothing catch an error inside phi', () => {
  const callee = programTerm('def main(x): return 1 // x');
  const machine = machineWithShelf([callee, programTerm(guarded('phi(0, x)'))]);
  expect([0, 1].map((x) => attempt(machine.phi(1, x), 1000))).toEqual([undefined, 2]);
});

it.each([
  ['try: 1 // 0\n  except ZeroDivisionError: pass', 1],
  ['return (lambda a, *b, c: a)(1, 2, c=3)', 2],
  // A call to make it, ten turns of its loop, and eleven times to go on.
  ['for n in (n for n in range(10)): pass', 1 + 1 + 10 + 11],
  ['return sum(n for n in range(10))', 1 + 1 + 10],
])('charges %j %i steps', (body, steps) => {
  expect(call(`def main(x):\n  ${body}`).steps).toBe(steps);
});

it.each([
  [
    'def main(x):\n  try:\n    raise ValueError("no")\n  finally:\n    x = 1',
    'line 3: the program raised ValueError: no',
  ],
  [
    'def main(x):\n  try:\n    [][0]\n  except IndexError:\n    raise',
    'line 3: index 0 is out of range for length 0',
  ],
  ['def main(x):\n  g = map(abs, [None])\n  return list(g)', 'line 3: an integer is needed here, not None'],
  ['def f():\n  yield 1 // 0\ndef main(x):\n  return list(f())', 'line 2: division by zero'],
  ['def main(x):\n  assert x, "x is zero"', 'line 2: an assertion failed: x is zero'],
])('reports %j', (source, message) => {
  expect(String(call(source).fault)).toBe(message);
});

it.each([
  ['x = 1\nyield x', 2, /inside a function/],
  ['def f():\n  return [(yield n) for n in []]', 2, /outside comprehensions/],
  ['def f():\n  nonlocal y', 2, /No function around/],
  ['*a, *b = 1, 2', 1, /Only one target/],
  ['print(end="", 1)', 1, /come before keywords/],
  ['dict(a=1, a=2)', 1, /given twice/],
  ['def f(*): pass', 1, /bare \*/],
  ['try: pass\nexcept: pass\nexcept KeyError: pass', 3, /come last/],
  ['[n := 1 for n in []]', 1, /loops over/],
])('refuses %j at line %i', (source, line, reason) => {
  expect(() => compile(source)).toThrow(reason);
  expect(() => compile(source)).toThrow(
    expect.toSatisfy((error) => placeOf(source, error.from).line === line),
  );
});

it('keeps the built-ins that are written in Python clear of the names of a program', () => {
  expect(call('zip = iter = 0\ndef main(x): return list(map(max, [1, 5], [3, 2]))').shown).toBe('[3, 5]');
});

it('reaches an item through 20,000 generators', () => {
  const source =
    'def main(x):\n  g = [0]\n  for i in range(x): g = map(lambda n: n + 1, g)\n  return next(g)';
  expect(call(source, 20_000).shown).toBe('20000');
});

it('runs a decorated main', () => {
  const source =
    'from functools import cache\n@cache\ndef main(x): return x if x < 2 else main(x - 1) + main(x - 2)';
  expect(attempt(machineWithShelf([programTerm(source)]).phi(0, 50), 1e4)).toBe(12586269025);
});

it("copies the suspended generators in a learner's state", () => {
  const source = `from itertools import cycle
def numerals():
    total = 0
    for place, base in enumerate(cycle({10: 0})):
        total = base * total + (yield total) + place
def start():
    g = numerals()
    next(g)
    return g, iter({1: 0, 2: 0, 3: 0}.items())
def step(state, datum):
    return state, 10 * state[0].send(datum) + next(state[1])[0]`;
  const machine = machineWithShelf();
  const examiner = new Examiner(writtenLearner(source, 'N'), machine);
  const strings = [[1, 2, 3], [1, 2, 5], [1, 4], [1, 2], [7], [1, 4, 0]];
  expect(strings.map((string) => attempt(examiner.ask(machine.empty.concat(string)), 1e6))).toEqual([
    1353, 1373, 152, 132, 71, 1523,
  ]);
});
