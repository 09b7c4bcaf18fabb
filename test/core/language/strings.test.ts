import { expect, it } from 'vitest';
import { compile } from '../../../src/core/language/compiling/compile';
import { Thread } from '../../../src/core/language/thread';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { programTerm } from '../../../src/core/machine/programs';
import { readValue } from '../../../src/core/texts/formula';
import { Rewritten } from '../../../src/core/texts/rewritten';
import { evaluate } from '../../../src/library/evaluate';
import { call } from '../../support/python';

const main = (body) => `def main(x):\n  ${body}`;

it.each([
  ['"""A docstring of more than sixteen characters."""', 0],
  ['s = "ab" * 800', 100],
  ['s = "ab" * 800; s + s', 100 + 12],
  ['s = "ab" * 800; len(s), s[7]', 100],
  ['s = "ab" * 8000; len(s), s[7]', 1000 + 3 + 3],
  ['s = "aℕ" * 800; len(s), s[7]', 300],
  ['s = "ab" * 800; s == s, "c" in s, {s}', 400],
  ['for c in "a😀c": pass', 3],
  ['print(1, 2)', 3],
])('charges %j so many steps: %i', (body, steps) => {
  expect(call(main(body)).steps).toBe(1 + steps);
});

it('prints each line once and at the same cost, however it is paused and whoever listens', () => {
  const source = main('for i in range(3): print(i, ["ab" * 40][:i])');
  const heard = [];
  const thread = new Thread(compile(source), [], { print: (text) => heard.push(text) }, true, 'main', [0]);
  for (let limit = 1; !thread.resume(limit);) limit++;
  expect(heard).toEqual(['0 []\n', `1 ['${'ab'.repeat(40)}']\n`, `2 ['${'ab'.repeat(40)}']\n`]);
  expect(thread.clock).toBe(call(source).steps);
});

it('finds a late digit of a long string', () => {
  // 9 + 180 + 2,700 + 36,000 digits come before 10,000, so the 100,000th is the first of 22,222.
  const body = 's = ""\n  for n in range(1, 22223): s += str(n)\n  return len(s), int(s[99999:])';
  expect(call(main(body), 0, { steps: 1e7 }).shown).toBe('(100004, 22222)');
});

it.each([
  ['"a" * 10 ** 30', /string may hold at most 4,194,304/],
  ['s = "a"\n  while True: s += s', /string may hold/],
  ['f"{x:9999999999999}"', /string may hold/],
  ['f"{x:0999999999,}"', /string may hold/],
  ['"%.999999999d" % x', /string may hold/],
  ['("a" * 9999).replace("a", "b" * 9999)', /string may hold/],
  ['str(["a" * 10 ** 6] * 10 ** 5)', /string may hold/],
  ['t = []\n  for i in range(999): t = [t]\n  str(t)', /nested at most 500/],
  ['int("9" * 400000)', /1,000,000 bits/],
  ['("a" * 4000000).rfind("a" * 2000000 + "b")', /one operation may cost/],
  ['s, t = "a" * 10 ** 6, []\n  while True: t.append(s + "b")', /256 MB/],
])('stops %j at a stated limit', (body, reason) => {
  expect(call(main(body), 0, { steps: 1e8 }).fault).toMatchObject({
    atLimit: true,
    message: expect.stringMatching(reason),
  });
});

it.each(['float(x)', 'float("inf")', 'f"{x:.2f}"', '"%f" % x'])('says that %s needs floats', (body) => {
  expect(call(main(body)).fault.message).toMatch(/no floats/);
});

it.each([
  ['x = "abc', /closing "/],
  ['x = "abc\\"', /closing "|syntax/],
  ['x = "\\x4"', /too few/],
  ['x = "\\ud800"', /no character/],
  ['x = "\\N{DASH}"', /names of characters/],
  ['x = f"}"', /brace twice/],
  ['x = 1e3', /Floats/],
  ['print "a"', /without brackets/],
  ['x = "a" is "a"', /Use ==/],
])('refuses %j', (source, reason) => {
  expect(() => compile(source)).toThrow(reason);
});

it('takes a string from main for divergence, even one of digits', () => {
  const machine = machineWithShelf([programTerm(main('return str(x) if x else 7'))]);
  expect([0, 1].map((x) => attempt(machine.phi(0, x, 100), 1000))).toEqual([7, undefined]);
});

it('lets evaluate hear a program, up to its error', async () => {
  const heard = [];
  const evaluation = evaluate(main('print(x); return "7"'), { input: 4, print: (text) => heard.push(text) });
  await expect(evaluation).rejects.toThrow("main returned '7', and must return an integer");
  expect(heard).toEqual(['4\n']);
});

it('respells no string in a formula', () => {
  expect(readValue(new Rewritten('str(2n).count("1")')).text).toBe('str(2 * n).count("1")');
  expect(() => readValue(new Rewritten('hex(n).count("2a")'))).toThrow(/read as mathematics/);
});
