import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError, placeOf } from '../../../src/core/errors';
import { compile } from '../../../src/core/language/compiling/compile';
import { call } from '../../support/python';
import { forAll } from '../../support/runs';
import { CONTROL_PROGRAMS } from './control-programs';
import { PROGRAMS } from './programs';

const COLLATZ = `def main(n):
    steps = 0
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
    return steps`;

it('counts Collatz steps as OEIS A006577 does', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 27].map((n) => Number(call(COLLATZ, n).shown))).toEqual([
    0, 1, 7, 2, 5, 8, 16, 3, 19, 6, 14, 9, 111,
  ]);
});

it.each([
  ['return x', 1],
  ['return len([1, 2, 3]) + 2 ** 100', 1],
  ['for i in range(10): pass', 11],
  ['while x < 7: x += 1', 8],
  ['return main(x + 1) if x < 4 else 0', 5],
  ['return [0] * 500', 501],
  ['return sum(range(30))', 31],
])('charges %j %i steps', (body, steps) => {
  expect(call(`def main(x):\n  ${body}`).steps).toBe(steps);
});

it('gives the same result at the same step, one step at a time', () => {
  for (const source of [...PROGRAMS, ...CONTROL_PROGRAMS]) {
    const [whole, sliced] = [call(source, 3), call(source, 3, { slice: 1 })];
    expect([sliced.shown, sliced.steps], source).toEqual([whole.shown, whole.steps]);
  }
});

it.each([
  ['while True: pass', undefined],
  ['return main(x)', /recursion is too deep/],
  ['x = 2\n  while True: x = x * x', /at most 1,000,000 bits/],
  ['return 10 ** 10 ** 10', /at most 1,000,000 bits/],
  ['return 1 << 1000000', /at most 1,000,000 bits/],
  ['x = 1 << 999999\n  return -x - x', /at most 1,000,000 bits/],
  ['return 3 ** 630930', /at most 1,000,000 bits/],
  ['return [0] * 10 ** 12', /at most 16,777,216 items/],
  ['t = []\n  while True: t.append([0] * 100000)', /256 MB/],
  ['t = []\n  t.append(t)\n  u = [t]\n  u[0] = u\n  return t == u', /nested at most/],
])('stops %j at a stated budget', (body, reason) => {
  const { shown, fault } = call(`def main(x):\n  ${body}`, 0, { steps: 1e8 });
  expect(shown).toBe(reason ? 'error' : 'running');
  expect(fault?.message ?? '').toMatch(reason ?? /^$/);
});

it('computes up to the longest integer', () => {
  const body =
    'n = 1 << 999999\n  return (n - 1 + n).bit_length(), (3 ** 630929) % 1000003, ((1 << 600000) * -(1 << 399999)).bit_length()';
  expect(call(`def main(x):\n  ${body}`).shown).toBe('(1000000, 153369, 1000000)');
});

it('recurses 100,000 deep', () => {
  expect(call('def main(x): return x and 1 + main(x - 1)', 100_000).shown).toBe('100000');
});

it.each([
  ['def main(x):\n  return x / 2', 2, /Use \/\//],
  ['def main(x):\n  return 1.5', 2, /Only integers/],
  ['def main(x):\n  return b"a"', 2, /Bytes/],
  ['def main(x)\n  return x', 1, /needs a colon/],
  ['def main(x):\n  y = 1\n    return y', 3, /indent/],
  ['def main(x):\n    y = 1\n  return y', 3, /indent/],
  ['def main(x):\nreturn x', 2, /indent/],
  ['def main(x):\n  return y', 2, /y is not defined/],
  ['import os', 1, /no module os. It has .*math/],
  ['class A: pass', 1, /Classes/],
  ['def main(x):\n  return x.constructor()', 2, /not in the Python subset/],
  ['def main(x):\n  return x.__class__', 2, /attribute .__class__ is not/],
  ['def main(x):\n  return constructor(x)', 2, /not defined/],
  ['def main(x):\n  return x is 3', 2, /Use ==/],
  ['def main(x):\n  break', 2, /inside a loop/],
  [`x = ${'('.repeat(500)}1${')'.repeat(500)}`, 1, /nested|syntax/],
])('refuses %j at line %i', (source, line, reason) => {
  expect(() => compile(source)).toThrow(reason);
  expect(() => compile(source)).toThrow(
    expect.toSatisfy((error) => placeOf(source, error.from).line === line),
  );
});

it('names the line of a fault', () => {
  expect(String(call('def f(t):\n  return t[2]\n\ndef main(x):\n  return f([1])').fault)).toBe(
    'line 2: index 2 is out of range for length 1',
  );
});

it("skips a program's own test code", () => {
  expect(call(`${COLLATZ}\n\nif __name__ == "__main__":\n    print("steps:", main(27))`, 27).shown).toBe(
    '111',
  );
});

it('refuses to guess at a dict whose keys change under a loop', () => {
  expect(call('def main(x):\n  d = {1: 0}\n  for k in d:\n    del d[k]\n    d[2] = 0').fault.message).toMatch(
    /changed its keys/,
  );
});

it('reads Windows line ends and tabs', () => {
  expect(call(`${COLLATZ.replaceAll('    ', '\t').replaceAll('\n', '\r\n\r\n')}\r\n`, 27).shown).toBe('111');
});

it('answers a mangled program with a result or a message', () =>
  forAll(
    fc.tuple(
      fc.constantFrom(...PROGRAMS, ...CONTROL_PROGRAMS),
      fc.nat(150),
      fc.nat(6),
      fc.constantFrom(
        '',
        ':',
        ',',
        '(',
        ']',
        '\n',
        ' for ',
        ' if ',
        '*',
        '=',
        '.',
        ' not ',
        'lambda ',
        '\\',
        '#',
      ),
    ),
    ([source, at, cut, insert]) => {
      let outcome;
      try {
        outcome = call(source.slice(0, at) + insert + source.slice(at + cut), 3, { steps: 1e4 });
      } catch (error) {
        outcome = error;
      }
      expect(outcome instanceof InputError || typeof outcome.shown === 'string', String(outcome.stack)).toBe(
        true,
      );
    },
    4000,
  ));

it.each([
  ['raise Diverge', /Diverge is not defined/],
  ['raise Oops("no", x)', /Oops is not defined/],
  ['raise ValueError(f"{x / 2}")', /Use \/\//],
  ['raise ValueError("A".casefold())', /casefold/],
  ['assert x < 0, why', /why is not defined/],
])('runs a program until it reaches %j', (statement, message) => {
  const source = `def main(x):\n  if x:\n    ${statement}\n  return 7`;
  expect(call(source, 0).shown).toBe('7');
  expect(String(call(source, 1).fault)).toMatch(message);
});

it('tells pairs apart as keys, and finds equal ones', () => {
  const source = `def main(x):
  sides = [0, 1, -1, 65535, 65536, -65536, 2 ** 31 - 1, -2 ** 31, 2 ** 31, 2 ** 32, "(", None]
  pairs = {(a, b) for a in sides for b in sides}
  nested = {(pair, 0) for pair in pairs} | {frozenset([pair]) for pair in pairs}
  return len(pairs), len(nested), (True, False) in pairs, ((True, -1), 0) in nested, "(\\1\\0\\0\\0\\0" in pairs`;
  expect(call(source).shown).toBe('(144, 288, True, True, False)');
});
