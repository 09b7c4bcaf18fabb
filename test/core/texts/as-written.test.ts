// Sets, functions and texts as they stand in lecture notes and data files.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allEntries } from '../../../src/catalog/all';
import { realInput } from '../../../src/catalog/measures/lib/parameters';
import { InputError } from '../../../src/core/errors';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { upTo } from '../../../src/core/numbers';
import { program, shelf, text } from '../../../src/core/run/parameters';
import { glossesOf } from '../../../src/core/run/scenario';
import { parseProgram, parseShelf } from '../../../src/core/texts/parse-program';
import { parseTimedSet } from '../../../src/core/texts/parse-set';
import { dataOf, forAll, membersOf, outputsOf, runOf } from '../../support/runs';

const tex = String.raw;

function valuesOf(term, length) {
  const machine = machineWithShelf([term]);
  return upTo(length).map((x) => attempt(machine.phi(0, x, 3000), 5000));
}
const membersBelow = (term, bound) =>
  valuesOf(term, bound).flatMap((value, x) => (value === undefined ? [] : [x]));

/** The message, and the part of the source that it points at. */
function refusalOf(parameter, source) {
  try {
    return parameter.parse(source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { message: error.message, at: source.slice(error.from, error.to) };
  }
}

const FIELDS = {
  set: program('', 'set'),
  function: program('', 'function'),
  real: realInput.target,
  text: text('set'),
  values: text('function'),
  bits: realInput.text,
  shelf: shelf('set'),
};

describe('sets', () => {
  const PERIODIC = [
    [
      [3, 4, 5],
      [
        '{x : x > 2, x < 6}',
        '{k | 2 < k ≤ 5}',
        '{x ∈ N : x ≥ 3 ∧ x < 6}',
        '{x : x > 2 && x < 6}',
        '{x : (x > 2) & (x < 6)}',
        '{x : x = 3 or x > 3, x < 6}',
        '{x ∈ {1..5} : ¬(x < 3)}',
        '{n + 3 : n < 3}',
        '{5 - n : n ∈ {0, 1, 2}}',
        '{num : num > 2 and num < 6}',
        '{x : x < 6} - {0..2}',
        'L = {3, 4, 5}',
        tex`$\{\, x \in \mathbb{N} \mid 3 \leq x \le 5 \,\}$`,
        tex`\left\{3, \dots, 5\right\}`,
      ],
    ],
    [
      [0, 2, 4, 6, 8],
      [
        '{n : n % 2 == 0}',
        '{2n : n in N}',
        '{2·k | k ∈ ℕ}',
        '{n : n mod 2 = 0}',
        '{n : n is even}',
        '{n : n ∉ odds}',
        '{n : n + 1 ≡ 1 (mod 2)}',
        '{n : n = 0 mod 2}',
        'm % 2 ≠ 1',
        '2n',
        tex`\{n \colon n \equiv 0 \pmod{2}\}`,
        tex`\{ n : n \text{ is even} \}`,
      ],
    ],
    [
      [0, 1, 3, 4, 5, 6, 7, 8, 9],
      [
        tex`\mathbb{N} \setminus \{2\}`,
        tex`N\{2}`,
        tex`N \ {2}`,
        '{x | x ≠ 2}',
        'n != 2',
        '{y : y in N - {2}}',
      ],
    ],
  ];

  it.each(PERIODIC.flatMap(([members, sources]) => sources.map((source) => [source, members])))(
    'reads %j alike as a target, on a shelf and where an exact set is needed',
    (source, members) => {
      expect(membersBelow(parseProgram(source, 'set'), 10)).toEqual(members);
      expect(membersBelow(parseShelf(source, 'set')[0], 10)).toEqual(members);
      expect(upTo(10).filter((x) => parseTimedSet(source).set.has(x))).toEqual(members);
    },
  );

  it.each([
    ['{n² : n ∈ ℕ}', [0, 1, 4, 9, 16]],
    [tex`\{2^n : n \ge 1\}`, [2, 4, 8, 16]],
    ['{n(n + 1) : n odd}', [2, 12]],
    ['{12 // n : n < 4}', [4, 6, 12]],
    ['{p : p is prime, p < 12}', [2, 3, 5, 7, 11]],
    ['primes', [2, 3, 5, 7, 11, 13, 17, 19]],
    ['{0, 7, 10, 13, 16, ...}', [0, 7, 10, 13, 16, 19]],
    ['{x : x & 12 == 12}', [12, 13, 14, 15]],
    ['3k + 11', [11, 14, 17]],
  ])('reads %j', (source, members) => expect(membersBelow(parseProgram(source, 'set'), 20)).toEqual(members));

  it('finds a described set outright just as trying each number does', () => {
    const side = fc.oneof(
      fc.tuple(fc.nat(4), fc.nat(12)).map(([a, b]) => [`${a}n - ${b}`, (n) => a * n - b]),
      fc.tuple(fc.nat(40), fc.nat(3)).map(([a, b]) => [`${a} - n * ${b}`, (n) => a - n * b]),
      fc
        .tuple(fc.nat(2), fc.integer({ min: 1, max: 6 }))
        .map(([a, m]) => [`${a} * n + n % ${m}`, (n) => a * n + (n % m)]),
    );
    const sign = fc.constantFrom(['≤', (a, b) => a <= b], ['≠', (a, b) => a !== b], ['=', (a, b) => a === b]);
    return forAll(
      fc.tuple(side, side, sign, side),
      ([value, left, [word, holds], right]) => {
        const { set } = parseTimedSet(`{${value[0]} : ${left[0]} ${word} ${right[0]}}`);
        const members = new Set(
          upTo(400)
            .filter((n) => holds(left[1](n), right[1](n)))
            .map(value[1]),
        );
        expect(upTo(300).filter((x) => set.has(x) !== members.has(x))).toEqual([]);
      },
      300,
    );
  });

  it('reads a move in a duel over sets as a set', async () => {
    const session = await runOf('gold-not-bc', { opponent: 'by hand\nx < 1\n0, 1' });
    expect(outputsOf(session).map((e) => membersOf(session, e))).toEqual([[0], [0, 1]]);
  });

  it('generates a text from a set of values', async () => {
    const data = dataOf(await runOf('gold-confident', { target: '{n * n : n in N}', text: 'ascending' }));
    expect(data.slice(0, 5)).toEqual([0, 1, 4, 9, 16]);
  });
});

it.each([
  ['function', 'n', [0, 1, 2, 3]],
  ['function', 'n + 1', [1, 2, 3, 4]],
  ['function', '3n + 1', [1, 4, 7, 10]],
  ['function', 'f(k) = 2k²', [0, 2, 8, 18]],
  ['function', 'i ↦ (i + 1)(i + 2) // 2', [1, 3, 6, 10]],
  ['function', 'λm. m mod 3', [0, 1, 2, 0]],
  ['function', tex`n \mapsto 2^{n + 1} − 1`, [1, 3, 7, 15]],
  ['function', '1 if n = 2 else 0', [0, 0, 1, 0]],
  ['function', 'max([n, 0x2], key=abs)', [2, 2, 2, 3]],
  ['function', '(lambda f, a=1: f(a))(lambda y: y + x)', [1, 2, 3, 4]],
  ['function', '(01)*', [0, 1, 0, 1]],
  ['function', '(10,)*', [10, 10, 10, 10]],
  ['function', '3, (10)*', [3, 10, 10, 10]],
  ['real', '(01)*', [0, 1, 0, 1]],
  ['real', '(01)^ω', [0, 1, 0, 1]],
  ['real', '1(10)*', [1, 1, 0, 1]],
  ['real', tex`$110^{\omega}$`, [1, 1, 0, 0]],
])('reads the %s %j', (field, source, values) =>
  expect(valuesOf(FIELDS[field].parse(source), 4)).toEqual(values),
);

it.each([
  ['values', '(0,2), (1,3), (2,5)', [2, 3, 5]],
  ['values', '{⟨1, 3⟩, ⟨0, 2⟩, ⟨2, 5⟩}', [2, 3, 5]],
  ['values', '# A000040\r\n0 2\r\n1 3\r\n2 5\r\n', [2, 3, 5]],
  ['values', '"0","2"\n"1","3"\n"2","5"', [2, 3, 5]],
  ['values', '0 ↦ 2, 1 ↦ 3', [2, 3]],
  ['values', '3 1\n9 1', [3, 1, 9, 1]],
  ['values', '0110', [0, 1, 1, 0]],
  ['bits', '1011 0', [1, 0, 1, 1, 0]],
  ['text', '"3","#"\r\n"4"\r\n', [3, -1, 4]],
  ['text', '100,200,300\n', [100, 200, 300]],
  ['text', '10, 11', [10, 11]],
  ['text', tex`\langle 3, \#, 4 \rangle`, [3, -1, 4]],
  ['text', 'ε', []],
])('reads the %s %j', (field, source, opening) =>
  expect(FIELDS[field].parse(source)).toEqual({ kind: 'typed', opening, cycle: [] }),
);

it.each([
  ['set', '{x : x > 2 & x < 6}', '2 & x', /“and” or “or”/],
  ['set', '{x : x ≤ 2 | x ≥ 6}', '2 | x', /“and” or “or”/],
  ['set', '{x : x > 2 and 3 | x}', '3 | x', /divides/],
  ['set', '{x : x = 1, 2}', ' 2', /true or false/],
  ['set', '{x : x < 1,000}', '1,000', /thousands/],
  ['set', '{2, 3, 5, 7, ...}', '...', /not equally spaced/],
  ['set', '{0, 5..10}', '..', /steps of 1 or of 5/],
  ['set', '{1,000, 2,500}', '1,000', /thousands/],
  ['set', tex`\{x \mid x \geq y\}`, 'y', /y/],
  ['set', tex`\mathbb{N} \oplus \{1\}`, tex`\oplus`, /LaTeX command/],
  ['set', '{1,\u200b2}', '\u200b', /U\+200B is an invisible zero-width/],
  ['set', '“evens”', '“', /curly quotation mark/],
  ['function', 'squares', 'squares', /not known/],
  ['function', 'n + 1 mod 3', '+ 1 mod', /whole sum/],
  ['function', '100 // 2n', '/ 2n', /how far this product reaches/],
  ['function', '(10)*', '10', /bits, or one number/],
  ['function', '(0, 2), (1, 3)', '(0, 2), (1, 3)', /repeating tail/],
  ['real', '0110', '0110', /repeating tail/],
  ['values', '1 2\n2 3\n3 5', '1 2', /value at 0 is missing/],
  ['values', '0 2\n1 3\n2 5\n4 11', '4 11', /value at 3 is missing/],
  ['values', '0,2\n1,3\n2,5\n3,\n', '3', /this one does not/],
  ['shelf', 'x ≥ 3 and x mod 2 = 1 or x < 1', 'x ≥ 3 and x mod 2 = 1 or x < 1', /==/],
  ['values', '00, 01, 10', '00', /bits, or one number/],
  ['text', '(0, 2), (1, 3)', '(0, 2)', /pairs/],
  ['text', '1,000\n2,500', '1,000', /thousands/],
  ['text', '"2,500"\n"3,750"', '2,500', /thousands/],
  ['text', '7, 2\u202f500', '2\u202f500', /thousands/],
  ['text', '\r\n', '\r\n', /empty/],
  ['shelf', 'N\nx % 2 = 0', 'x % 2 = 0', /==/],
  ['shelf', 'a:\n\u00a0def main(x):\n\u00a0 return 0', '\u00a0', /no-break space/],
  ['function', 'def main(x):\n    t = 9\n    t−= x\n    return t', '−', /U\+2212/],
  ['function', 'def main(x):\n    t\u200b = x\n    return x', '\u200b', /U\+200B/],
  ['function', 'def main(x):\n    “””Doubles.”””\n    return x', '“', /curly/],
])('refuses the %s %j, and names the doubt', (field, source, at, message) =>
  expect(refusalOf(FIELDS[field], source)).toEqual({ at, message: expect.stringMatching(message) }),
);

it('answers any formula with a value or a message at a place within it', () => {
  const pieces = fc.constantFrom(
    ...tex`n x N 2 01 { } { } ( ) : | , = ∈ ≤ in mod ² - * & even ↦ \{ \} \in \le $ ^ … ..`.split(' '),
    ' ',
    '\n',
  );
  return forAll(
    fc
      .array(pieces, { maxLength: 9 })
      .chain((parts) => fc.constantFrom(parts.join(''), `{${parts.join(' ')}}`, `{n : ${parts.join('')}}`)),
    (source) => {
      for (const field of Object.values(FIELDS))
        try {
          field.gloss(field.parse(source));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          expect(0 <= error.from && error.from <= error.to && error.to <= source.length).toBe(true);
        }
    },
    2500,
  );
});

describe('how a value was read', () => {
  it.each([
    ['set', '{x : x > 2, x < 6}', '{3, 4, 5} among the numbers below 200'],
    ['set', '{2n : n in N}', 'evens = {0, 2, 4, 6, 8, 10, 12, 14, …}'],
    ['set', '{n * n : n in N}', '{0, 1, 4, 9, 16, 25, 36, 49, …}'],
    [
      'set',
      'def main(x):\n    while x == 2:\n        pass\n    return 0',
      '{0, 1} among the numbers below 2; no answer at 2 within 2,000 steps',
    ],
    ['real', '(01)*', '0, 1, 0, 1, 0, 1, 0, 1, …'],
    ['function', 'N - {1}', 'the set ℕ − {1} = {0, 2, 3, 4, 5, 6, 7, 8, …}'],
    ['function', '6 // (2 - n)', expect.stringMatching(/^3, 6, then an error at 2: .*zero/)],
    ['function', 'me() + x', 'a program that depends on the run’s indices'],
    ['text', '3 # 4', '3, #, 4 (3 data)'],
    ['text', 'twice, pauses 30%', 'the target, in order, each 2 times, 30% pauses'],
    ['shelf', 'a = {1}\n{}', '0: {1}\n1: ∅'],
  ])('is shown for the %s %j', (field, source, gloss) =>
    expect(FIELDS[field].gloss(FIELDS[field].parse(source))).toEqual(gloss),
  );

  it('is shown for every preset and option that has a way to', async () => {
    for (const { entry } of await allEntries()) {
      const keys = Object.keys(entry.parameters).filter((key) => entry.parameters[key].gloss);
      const options = keys.flatMap((key) =>
        (entry.parameters[key].options ?? []).map(({ name }) => ({ values: { [key]: name } })),
      );
      for (const scenario of [...entry.presets.map(({ name }) => ({ preset: name })), ...options]) {
        const glosses = glossesOf(entry, scenario);
        expect(Object.keys(glosses)).toEqual(keys);
        expect(Object.values(glosses).filter((gloss) => /^$|NaN|object|null/.test(gloss.text))).toEqual([]);
      }
    }
  }, 120_000);
});
