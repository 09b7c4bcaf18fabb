import { expect, it } from 'vitest';
import { decimal, parseDegree } from '../../../src/catalog/possibilistic/lib/degrees';
import { theory } from '../../../src/catalog/possibilistic/lib/parameters';
import { parseTheory } from '../../../src/catalog/possibilistic/lib/parse-theory';
import { runOf } from '../../support/runs';

const read = (source) =>
  parseTheory(source).map(
    ({ body, head = '⊥', degree }) => `${body.join(' ')} > ${head} ${degree && decimal(degree)}`,
  );

it.each([
  'a & b -> c : 0.7\nd : 1\nc & d -> false : 0.25',
  'a ∧ b → c : 0.7\nd : 1.0\nc ∧ d → ⊥ : .25',
  'a, b => c : 0,7\n=> d : 1,00\nc, d => FALSE : 0,25',
  'a,b->c,0,7\nd,1\nc,d->false,0,25',
  '\ufeff# rules\r\n\r\na & b -> c : 0.7 # why\r\n  d : 1\r\n// more\r\n% more\r\nc & d -> false : 0.25\r\n',
  'a & b -> c : 0.7\rd : 1\rc & d -> false : 0.25',
  '(a ∧ b → c, 0.7),\n(d, 1),\n((c ∧ d) → ⊥, 0.25).',
  '"a, b -> c";"0,7";\n;;\nd;1;\n"c, d -> false";0,25;',
  'a and b -> c\t70%\ntrue -> d\t100 %\nc && d --> false\u00a02.5e-1',
  '0.7: ¬a ∨ ¬b ∨ c\n1: d\n0.25: c -> not d',
  '0.7::c :- a, b.\nd : 1 % certain\n:- c, d : 0.25',
  'c <- a & b : 0.7\nd ← : 1\n⊥ ← c ∧ d, 0.25',
  '-a or -b or c, 0.7\nd, 1\n-c or -d, 0.25',
  'K = {(a & b -> c, 0.7), (d, 1),\n  (c, d -> false, 0.25)}',
  String.raw`$\{(a \land b \to c, 0.7), (\text{d}, 1), (c \wedge d \rightarrow \bot, 0.25)\}$`,
])('reads %j as the same theory', (source) => {
  expect(read(source)).toEqual(['a b > c 0.7', ' > d 1', 'c d > ⊥ 0.25']);
});

it('splits a conjunction of heads, and keeps the names of atoms whole', () => {
  expect(read('x1 & wet-road -> größe & x_2 : 0.5')).toEqual([
    'x1 wet-road > größe 0.5',
    'x1 wet-road > x_2 0.5',
  ]);
  expect(read('gro\u0308ße : 1')).toEqual([' > größe 1']);
});

it('reads a Prolog program', () =>
  expect(read('wet :- rain. rain.\n% why\nice :- wet, cold.')).toEqual(
    ['rain > wet', ' > rain', 'wet cold > ice'].map((clause) => `${clause} undefined`),
  ));

it('does not take TELL and ASK for facts', () =>
  expect(() => parseTheory('TELL\r\np => q\r\np\r\nASK\r\nr')).toThrow(/TELL and ASK/));

it('says how it has read a theory', () =>
  expect(theory().gloss(parseTheory('wet :- rain, cold, 70%\n-wet : 1'))).toBe(
    'rain ∧ cold → wet : 0.7\nwet → ⊥ : 1',
  ));

it('keeps degrees exact', () => {
  expect(parseDegree('0.1') + parseDegree('0.2')).toBe(parseDegree('0.3'));
  expect(decimal(parseDegree('0.99999999999900000'))).toBe('0.999999999999');
});

it.each([
  ['a -> b | c : 0.5', /not a Horn clause.*“b” and “c”/],
  ['!a -> b : 0.5', /not a Horn clause/],
  ['a | b -> c : 0.5', /not a Horn clause/],
  ['a -> b : 0', /outside \(0, 1]/],
  ['a -> b : 1.001', /outside \(0, 1]/],
  ['a -> b : 10', /outside \(0, 1]/],
  ['a -> b : -0.5', /outside \(0, 1]/],
  ['a -> b : 0.1234567890123', /12 digits/],
  ['a -> b : 0, 7', /second number/],
  ['a -> b', /no degree/],
  ['Rules', /no degree/],
  ['clause,degree', /heading/],
  ['a -> b, c : 0.5', /comma/],
  ['a -> b -> c : 0.5', /second arrow/],
  ['a & (b -> c) : 0.5', /Expected an atom/],
  ['!(a & b) : 0.5', /Expected an atom/],
  ['a & -> b : 0.5', /missing/],
  ['a -> : 0.5', /head is missing/],
  ['a -> b : 1/2', /“\/”/],
  ['0.5', /no clause/],
  ['a -> b-0.5', /colon/],
  ['p cnf 3 2', /DIMACS/],
  ['-1 -2 3 0', /DIMACS/],
  ['a <-> b : 0.5', /two clauses/],
  ['{a, b -> c : 0.5}', /two clauses, or mean “and”/],
  ['bird(tweety) : 1', /no arguments/],
  ['Rules:', /heading/],
  ['a –> b : 1', /U\+2013/],
  ['1a -> b', /starts with a letter/],
])('refuses %j at its line', async (line, message) => {
  const { problems } = await runOf('precision-escalation', { theory: `a : 1\r\n\r\n${line}\nb : 1` }).catch(
    (error) => error,
  );
  expect(problems[0].message).toMatch(message);
  expect(problems[0].full).toMatch(/line 3\b/i);
});

it('refuses a file without clauses', () =>
  expect(runOf('precision-escalation', { theory: '# nothing\n' })).rejects.toThrow(/no clause/));

it('refuses a theory beyond its limits', () => {
  expect(() => parseTheory(Array.from({ length: 101 }, (_, i) => `x${i}`).join('\n'))).toThrow(/100 atoms/);
  expect(() => parseTheory('a -> b\n'.repeat(301))).toThrow(/300 clauses/);
});
