import { expect, it } from 'vitest';
import { compile } from '../../../src/core/language/compiling/compile';
import { call } from '../../support/python';

it.each([
  'import math\ndef main(x): return math.comb(x, 2)',
  'def main(x): return m.comb(x, 2)\nimport typing, math as m',
  'def main(x):\n  import math\n  f = math.comb\n  return f(x, 2)',
  'def main(x):\n  from math import (gcd,\n    comb as c,)\n  return c(x, 2)',
  'from math import *\ndef main(x): return comb(x, 2)',
  'from __future__ import annotations\nfrom collections.abc import Iterator\ndef main(x: Iterator): return 10',
])('runs %j', (source) => expect(call(source, 5)).toMatchObject({ shown: '10' }));

it.each([
  ['import sympy', /no module sympy. It has .*math/],
  ['from . import a', /no module \./],
  ['from os.path import join', /no module os.path/],
  ['from math import nothing', /math.nothing is not in the subset. From math it has ceil, comb/],
  ['import math\ny = math.sqrt(4)', /math.sqrt needs floats/],
  ['from math import pow', /needs floats/],
  ['import math\ndef f(math): return math.gcd(1)', /stands for a module/],
  ['y = math.gcd(1)', /math|gcd/],
  ['def f():\n  from math import *', /top level/],
])('refuses %j', (source, reason) => expect(() => compile(source)).toThrow(reason));

it('does not take the pow of math for the built-in', () => {
  expect(call('from math import *\ndef main(x): return pow(2, x)').fault.message).toMatch(/float/);
});

it('lets a program name input, and says why it cannot read', () => {
  const source = 'def ask(): return int(input("n? "))\ndef main(x): return x or ask()';
  expect(call(source, 4).shown).toBe('4');
  expect(String(call(source, 0).fault)).toMatch(/line 1: input\(\) has nothing to read/);
});
