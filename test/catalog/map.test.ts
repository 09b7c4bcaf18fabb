import { expect, it } from 'vitest';
import { allEntries } from '../../src/catalog/all';
import { factsOf } from '../../src/catalog/facts';
import { termFor } from '../../src/catalog/glossary';
import { mapOf, MAPS } from '../../src/catalog/topics';
import { layOut } from '../../src/charts/hasse';
import { authorityOf, Deduction, spelled } from '../../src/core/run/deduction';
import { questionOf, relate } from '../../src/library/relate';
import { expectWellSet } from '../support/prose';

const facts = factsOf((await allEntries()).map(({ id, entry }) => ({ ...entry, id })));

it('relates only criteria that their topic declares', () => {
  const isDeclared = ({ domain, left, right }) =>
    [left, right].flat().every((criterion) => mapOf(domain)?.criteria.includes(criterion));
  expect(facts.filter((fact) => !isDeclared(fact))).toEqual([]);
});

it.each(MAPS)('has no contradiction about $domain', (map) => {
  const found = new Deduction(map, facts).contradictions();
  expect(
    found.map((contradiction) =>
      contradiction.facts.map((fact) => `${spelled(fact)} (${fact.entry ?? 'definition'})`),
    ),
  ).toEqual([]);
});

it('names a witness for every separation', () => {
  expect(facts.filter(({ is, witness }) => is === 'separated' && !witness).map(({ entry }) => entry)).toEqual(
    [],
  );
});

const both = (domain, a, b) =>
  [
    [a, b],
    [b, a],
  ].map((pair) => new Deduction(mapOf(domain), facts).ask(...pair).verdict);
const [PROPER, INCOMPARABLE] = [
  ['included', 'separated'],
  ['separated', 'separated'],
];

// Balbach, Archive of Formal Proofs, 2020: CONS ⊂ LIM ⊂ BC.
// Gao and Stephan, ALT 2012: the rest.
it.each([
  ['ClassConsEx', 'Ex', PROPER],
  ['Ex', 'BC', PROPER],
  ['Ex', 'ConfPart', PROPER],
  ['ConfPart', 'BC', INCOMPARABLE],
  ['BC', 'EssConsPart', PROPER],
  ['EssConsPart', 'ConfPart', INCOMPARABLE],
])('deduces what is known of %s and %s for functions', (a, b, expected) => {
  expect(both('functions', a, b)).toEqual(expected);
});

it('keeps languages apart from functions, and knows what the papers leave open', () => {
  expect(both('functions', 'Vac', 'Ex')).toEqual(['included', 'included']);
  expect(both('languages', 'Vac', 'Ex')[0]).not.toBe('included');
  expect(both('functions', 'ConsPart', 'ConfPart')[0]).toBe('open');
  expect([
    both('approximation', 'Approx', 'WeakApprox'),
    both('approximation', 'WeakApprox', 'FinApprox'),
  ]).toEqual([PROPER, PROPER]);
});

it.each(facts.filter(({ is, condition }) => is === 'open' && !condition))(
  'leaves open whether $left ⊆ $right',
  ({ domain, left, right }) => expect(both(domain, left, right)[0]).toBe('open'),
);

it.each(['languages', 'approximation'])('says on %s that one learner for BC* and Part is open', (domain) => {
  const { verdict, conditional } = new Deduction(mapOf(domain), facts).ask('BC*', 'Part');
  expect([verdict, conditional.map(authorityOf)]).toEqual([
    'included',
    ['left open in Gao, Stephan and Zilles 2015'],
  ]);
});

const proved = facts.filter(({ proof }) => proof);

it('sets its own proofs well, and rests them on entries that exist', async () => {
  const ids = (await allEntries()).map(({ id }) => id);
  proved.flatMap(({ proof }) => proof).forEach(expectWellSet);
  expect(proved.flatMap(({ uses = [] }) => uses).filter((id) => !ids.includes(id))).toEqual([]);
});

it('gives no proof of a fact that an entry or a definition states', () => {
  const states = (fact, { domain, left, is, right }) =>
    !fact.condition &&
    fact.domain === domain &&
    fact.is === is &&
    fact.right === right &&
    [fact.left].flat().includes(left);
  expect(
    proved.filter((own) => facts.some((fact) => fact !== own && states(fact, own))).map(spelled),
  ).toEqual([]);
});

it.each([
  ['languages', 'Fin', 'ConsvPart', PROPER],
  ['languages', 'Ex', 'Vac', PROPER],
  ['languages', 'Vac', 'Ex*', INCOMPARABLE],
  ['functions', 'Ex', 'Ex¹', PROPER],
  ['functions', 'Ex*', 'BC', PROPER],
  ['functions', 'Part', 'BC*', ['included', 'included']],
  ['languages', 'BC', 'Ex[K]', PROPER],
  ['languages', 'Ex[K]', 'BC*', PROPER],
  ['languages', 'Ex[K′]', 'BC*', INCOMPARABLE],
  ['languages', 'Ex¹', 'Ex*', PROPER],
  ['languages', 'Ex*', 'BC', INCOMPARABLE],
  ['languages', 'confident BC', 'Ex', INCOMPARABLE],
  ['functions', 'Fin', 'NUM', INCOMPARABLE],
  ['functions', 'NUM', 'ConsEx', PROPER],
  ['functions', 'ClassConsEx', 'ItEx', PROPER],
  ['approximation', 'BC', 'BC^k', PROPER],
  ['approximation', 'Approx', 'BC*', INCOMPARABLE],
  ['measures', 'EX', 'BC', PROPER],
  ['measures', 'weak EX', 'weak BC', PROPER],
  ['measures', 'BC', 'weak EX', INCOMPARABLE],
])('knows the textbook on %s: %s and %s', (domain, a, b, expected) => {
  expect(both(domain, a, b)).toEqual(expected);
});

it.each([
  ['Ex¹', ['Ex^1', 'Ex1', 'EX^{1}', '$\\mathrm{Ex}^1$', 'TxtEx1']],
  ['Ex*', ['ex*', 'Ex^*', 'ex-star', 'Ex∗', 'Ex^\\ast']],
  ['BC*', ['BCstar', 'bc star']],
  ['Ex[K′]', ["Ex[K']", 'Ex[K’]', 'ExKprime']],
  ['Ex[K]', ['ex(k)', 'Ex^K']],
  ['Fin', ['FIN']],
])('reads %s as people type it', (name, spellings) => {
  for (const typed of spellings) expect(questionOf('languages', typed, 'Ex').a).toBe(name);
});

it.each(['Ex_1', 'Ex₁'])('does not take %s, which counts mind changes, for Ex¹', (typed) => {
  expect(() => questionOf('languages', typed, 'Ex')).toThrow('is not one of');
});

it('gives a script the proof in plain text', async () => {
  const [{ proof }] = (await relate('languages', 'BC', 'Ex[K]')).derivation;
  expect(proof[0]).toContain('Let $M$ be a BC learner. The oracle $K$ decides');
});

it.each(MAPS)('defines every criterion of $domain', ({ domain, criteria }) => {
  expect(criteria.filter((criterion) => !termFor(criterion, domain))).toEqual([]);
});

it.each(MAPS)('draws $domain with no box on another, and narrow enough for a phone', (map) => {
  const { nodes, width } = layOut(new Deduction(map, facts).hasse());
  const overlap = (a, b) => a !== b && a.y === b.y && Math.abs(a.x - b.x) < (a.width + b.width) / 2;
  expect(nodes.filter((a) => nodes.some((b) => overlap(a, b)))).toEqual([]);
  expect(width).toBeLessThan(5.6);
});
