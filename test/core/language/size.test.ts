import { expect, it } from 'vitest';
import { InputError } from '../../../src/core/errors';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { programTerm } from '../../../src/core/machine/programs';
import { upTo } from '../../../src/core/numbers';
import { parseProgram } from '../../../src/core/texts/parse-program';

it('runs a chain of 3,000 elifs', () => {
  const elifs = upTo(3000).map((i) => ` elif x == ${i + 1}:\n  y = ${2 * i}\n`);
  const source = `def main(x):\n if x == 0:\n  y = 7\n${elifs.join('')} else:\n  y = 1\n return y`;
  const machine = machineWithShelf([programTerm(source)]);
  expect([0, 5, 3000, 3001].map((x) => attempt(machine.phi(0, x), 100))).toEqual([7, 8, 5998, 1]);
});

it.each([
  ['(', ')'],
  ['[', ']'],
  ['abs(', ')'],
  ['-', ''],
  ['not ', ''],
  ['lambda: ', ''],
  ['x ** ', ''],
  ['1 if x else ', ''],
  ['', ' + 1'],
  ['', '[0]'],
  ['', ' and x'],
])('refuses 6,000 levels of %j…%j', (before, after) => {
  const formula = `${before.repeat(6000)}x${after.repeat(6000)}`;
  for (const source of [formula, `def main(x):\n    return ${formula}`])
    expect(() => parseProgram(source, 'function')).toThrow(/nested more than 200 deep/);
});

it('refuses a comprehension with 6,000 clauses', () => {
  expect(() => programTerm(`def main(x):\n    return [x for x in [1]${' if x'.repeat(6000)}]`)).toThrow(
    InputError,
  );
});
