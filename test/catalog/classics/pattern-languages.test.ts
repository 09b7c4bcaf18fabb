import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parsePattern } from '../../../src/catalog/classics/pattern-languages/parse-pattern';
import { matches, patternName, wordsOf } from '../../../src/catalog/classics/pattern-languages/patterns';
import { differenceOf } from '../../../src/catalog/classics/pattern-languages/verdicts';
import { attempt } from '../../../src/core/machine/driver';
import { wordNumbered } from '../../../src/core/texts/spelling';
import { dataOf, findingsOf, forAll, inspect, namesOf, outputsOf, runOf } from '../../support/runs';

const ID = 'pattern-languages';
const patterns = fc.string({ unit: fc.constantFrom(...'01xxyz'), minLength: 1, maxLength: 6 });
const WORDS = Array.from({ length: 511 }, (_, n) => wordNumbered(n));

/** Membership by the engine's own back-references. */
function literally(typed) {
  const source = typed.replace(/[xyz]/g, (x, i) => (typed.indexOf(x) < i ? `\\k<${x}>` : `(?<${x}>.+)`));
  return (word) => new RegExp(`^${source}$`).test(word);
}

it('guesses as worked out by hand, and names its guesses by their patterns', async () => {
  expect(namesOf(await runOf(ID, { text: '0000, 1001, 00110, 0010' }))).toEqual([
    '0000',
    'x00x',
    'x00x',
    'x0yx',
  ]);
  expect(namesOf(await runOf(ID, { text: '#, ε, 011, 101, 11, 00, 01', stages: 9 }))).toEqual([
    '?',
    '?',
    '011',
    'xy1',
    '11',
    'xx',
    'xy',
  ]);
});

it('decides and lists just the words of a pattern, in order', () =>
  forAll(patterns, (typed) => {
    const [pattern, expected] = [parsePattern(typed), WORDS.filter(literally(typed))];
    expect(WORDS.filter((word) => attempt(matches(pattern, word), 1e6))).toEqual(expected);
    const listed = [];
    for (const word of wordsOf(pattern)) {
      if (word?.length > 8) break;
      if (word) listed.push(word);
    }
    expect(listed).toEqual(expected);
  }));

it('finds a shortest difference, and none between equal languages', () =>
  forAll(
    fc.tuple(patterns, patterns),
    ([p, q]) => {
      const first = WORDS.slice(0, 127).find((word) => literally(p)(word) !== literally(q)(word));
      const found = differenceOf(parsePattern(p), parsePattern(q));
      expect(found?.word.length).toBe(first?.length);
      if (found)
        expect([literally(p)(found.word), literally(q)(found.word)]).toEqual([
          !found.inTarget,
          found.inTarget,
        ]);
    },
    200,
  ));

it('settles on any pattern, in any order', () =>
  forAll(fc.tuple(patterns, fc.nat(99)), async ([target, seed]) => {
    const session = await runOf(ID, {
      target,
      text: `shuffled ${seed}, blocks of 20, pauses 20%`,
      stages: 120,
    });
    expect(new Set(namesOf(session).slice(60))).toEqual(new Set([patternName(parsePattern(target))]));
    expect(findingsOf(session)['the latest guess'].status).toBe('exact');
  }));

it('never pauses on a sparse language, and ends after the last word within the limit', async () => {
  const session = await runOf(ID, {
    target: 'x^{10}',
    text: 'shuffled 1, delay 0000000000 until 55',
    stages: 200,
  });
  expect([session.state, new Set(dataOf(session)).size, dataOf(session).length]).toEqual(['limit', 62, 62]);
  expect(namesOf(session).at(-1)).toBe('x'.repeat(10));
  expect(inspect(session, outputsOf(session).at(-1), 5000).listed[62]).toBe('0'.repeat(60));
});

it('holds a finite target outside the class, with a word that shows it', async () => {
  const findings = findingsOf(await runOf(ID, { text: '(00, 11)*', stages: 30 }));
  expect(findings.Ex.status).toBe('unsettled');
  expect(findings.Ex.text).toContain('has 0000');
});

describe('a typed pattern', () => {
  it.each([
    ...[
      'x0yx',
      ' X 0 Y X\n',
      'x_1 0 x_2 x_1',
      'x_10x_2x_1',
      'x1 0 x2 x1',
      'x₁0x₂x₁',
      '$p = x_{1}0x_{12}x_{1}$',
      'L(y·0·x·y)',
      "x 0 x' x",
    ].map((typed) => [typed, 'x0yx']),
    ['x1y', 'x1y'],
    ['x 1 y', 'x1y'],
    ['x^2 0y²', 'xx0yy'],
    ['x^12', 'x'.repeat(12)],
    ['stuvwx', 'x₁x₂x₃x₄x₅x₆'],
  ])('reads %j', (typed, name) => expect(patternName(parsePattern(typed))).toBe(name));

  it.each([
    ['', 0],
    ['x02', 2],
    ['x2y', 1],
    ['x0y2', 3],
    ['x^50', 1],
    ['x^99', 1],
    ['x 0 2', 4],
    ['xay', 1],
    ['x0X', 0],
    ['x*', 1],
    ['0ε', 1],
    ['x1 0 y', 0],
    ['x_10 y', 2],
    ['L(xy', 4],
    ['0'.repeat(51), 50],
  ])('refuses %j at its place', (typed, from) =>
    expect(() => parsePattern(typed)).toThrow(expect.objectContaining({ from })),
  );
});
