import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../../src/core/errors';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { upTo } from '../../../src/core/numbers';
import { parseProgram, parseShelf } from '../../../src/core/texts/parse-program';
import { parseTimedSet } from '../../../src/core/texts/parse-set';
import { parseText } from '../../../src/core/texts/parse-text';
import { PeriodicSequence } from '../../../src/core/texts/periodic-sequence';
import { dataOf, forAll, runOf } from '../../support/runs';

const complaint = (read) => {
  try {
    return void read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error;
  }
};

it.each([
  '3, 1, #, 4',
  '3 1 # 4',
  '3;1;#;4;',
  '3\r\n1\r\n\r\n#\r\n4\r\n',
  '3∘1∘#∘4',
  '[3, 1, None, 4]',
  '(3,1,#,4)',
  '⟨3, 1, #, 4⟩',
  '{ 3 1#4 }',
  '\uFEFF3\t1\u00a0#  04',
])('reads the text %j', (source) =>
  expect(parseText(source)).toEqual({ kind: 'typed', opening: [3, 1, -1, 4], cycle: [] }),
);

it.each(['0, 1, (2, #)*', '[0 1 (2 #)*]', '0;1;[2;#]^ω', '(0, 1, (2, #) *)'])(
  'reads the tail of %j',
  (source) => expect(parseText(source)).toEqual({ kind: 'typed', opening: [0, 1], cycle: [2, -1] }),
);

it.each([
  ['3, 1, x, 4', 6, /found “x”/],
  ['3, -1', 3, /natural/],
  ['1, 2.5', 3, /natural/],
  ['0, (1, 2', 8, /Expected \)/],
  ['0, 1)', 4, /closes nothing/],
  ['(1)*, 2', 6, /after the repeating tail/],
  ['0, 2, 4, ...', 9, /Dots are ambiguous/],
  ['1, 99999999999999999999', 3, /at most/],
  ['shufled', 0, /shuffled 7/],
  ['pauses 100%', 7, /at most 90/],
])('points at the mistake in the text %j', (source, from, message) => {
  expect(complaint(() => parseText(source))).toMatchObject({ from, message: expect.stringMatching(message) });
});

it.each([
  [
    ['N - {2, 5}', 'ℕ − {5;2}', 'n \\ {2 5}', 'Naturals minus {2,5}', '(N-{2})-{5}', '{0,1,3,4} ∪ {6, 7, …}'],
    'ℕ − {2, 5}',
  ],
  [['evens', 'Even', '2N', '{0, 2, 4, ...}', 'N - odds', '4N | 4N+2'], 'evens'],
  [['{1, 2, 3}', '1 2 3', '[3, 2, 1]', '{1..3}', '{1, …, 3}', '{1,2,3,3,}'], '{1, 2, 3}'],
  [['{}', '∅', 'empty', 'evens & odds'], '∅'],
  [['3N + 1', '{1, 4, 7, ...}'], '3ℕ + 1'],
  [['[3, ∞)', 'N + 3', '{3, ...}'], '[3, ∞)'],
])('reads %j as one set', (sources, name) => {
  expect(sources.map((source) => parseTimedSet(source).set.name())).toEqual(sources.map(() => name));
});

it('combines sets as their members do, and reads back their names', () => {
  const atom = fc.oneof(
    fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(3)).map(([a, b]) => `${a}N+${b}`),
    fc.array(fc.nat(6), { maxLength: 3 }).map((xs) => `{${xs}}`),
  );
  return forAll(
    fc.tuple(atom, fc.constantFrom('∪', '-', '∩'), atom),
    ([a, sign, b]) => {
      const [left, right, both] = [a, b, `${a} ${sign} ${b}`].map((source) => parseTimedSet(source).set);
      const rule = { '∪': (p, q) => p || q, '-': (p, q) => p && !q, '∩': (p, q) => p && q }[sign];
      const members = upTo(40).filter((x) => rule(left.has(x), right.has(x)));
      const ascending = both.ascending();
      expect(members.map(() => ascending.next().value)).toEqual(members);
      if (!both.name().includes('…')) expect(parseTimedSet(both.name()).set.key).toBe(both.key);
    },
    300,
  );
});

it('gives equal periodic sequences equal parts', () =>
  forAll(
    fc.tuple(fc.array(fc.nat(1), { maxLength: 4 }), fc.array(fc.nat(1), { minLength: 1, maxLength: 3 })),
    ([opening, cycle]) => {
      const sequence = new PeriodicSequence(opening, cycle);
      const spelled = [...opening, ...cycle, ...cycle];
      expect(spelled.map((_, x) => sequence.at(x))).toEqual(spelled);
      expect(new PeriodicSequence([...opening, cycle[0]], [...cycle.slice(1), ...cycle, cycle[0]]).key).toBe(
        sequence.key,
      );
    },
    200,
  ));

it('reads a shelf in every notation', () => {
  const shelf = parseShelf(
    '# a title\r\n\r\nevens = 2N  # comment\r\n{x : x > 1}\r\nsq = x * x\r\n7, (1)*\r\nlate:\r\n    def main(x):\r\n\r\n        return x + 1\r\ndef main(x):\r\n  return 9\r\n',
    'function',
  );
  const machine = machineWithShelf(shelf);
  expect(
    shelf.map((_, e) => [
      machine.name(e),
      ...upTo(3).map((x) => attempt(machine.phi(e, x, 99), 999) ?? null),
    ]),
  ).toEqual([
    ['evens', 0, null, 0],
    ['{x : x > 1}', null, null, 0],
    ['sq', 0, 1, 4],
    ['7 1^∞', 7, 1, 1],
    ['late', 1, 2, 3],
    ['program', 9, 9, 9],
  ]);
});

it.each([
  ['a = N\nb = N - {2, z}', 'z'],
  ['a = x + y', 'y'],
  ['a = {x : x^2 < 10}', '^'],
  ['a = {x :x * x}', 'x * x'],
  ['a = N\nb:\n    def main(x):\n        return x + oops', 'oops'],
])('points at the mistake in the shelf %j', (source, word) => {
  const { from, to } = complaint(() => parseShelf(source, 'function'));
  expect(source.slice(from, to)).toBe(word);
});

it('answers any input with a value or a message at a place within it', () => {
  const pieces = fc.constantFrom(
    ...'0 1 27 # , ( ) * { } [ ] N - + ... x : = def main ∞ pace at delay until blocks each % \\ |'.split(
      ' ',
    ),
    ' ',
    '\n',
    '    ',
  );
  return forAll(
    fc.array(pieces, { maxLength: 9 }),
    (parts) => {
      const source = parts.join('');
      for (const read of [parseText, (s) => parseProgram(s, 'set'), (s) => parseShelf(s, 'function')])
        expect(complaint(() => read(source))?.from ?? 0).toBeLessThanOrEqual(source.length);
    },
    4000,
  );
});

it('generates a text that holds every member and nothing else', () =>
  forAll(
    fc.tuple(
      fc.constantFrom('N - {2}', 'x != 2'),
      fc.subarray(['shuffled 5', 'twice', 'repeats 30%', 'pauses 30%', 'delay 1 until 40']),
    ),
    async ([target, words]) => {
      const data = dataOf(
        await runOf('gold-confident', { target, text: ['ascending', ...words].join(), stages: 300 }),
      );
      expect(upTo(12).filter((x) => data.includes(x))).toEqual(upTo(12).filter((x) => x !== 2));
      expect(data.indexOf(1) >= 40).toBe(words.includes('delay 1 until 40'));
    },
  ));
