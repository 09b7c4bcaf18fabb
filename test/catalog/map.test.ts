import { expect, it } from 'vitest';
import { allEntries } from '../../src/catalog/all';
import { factsOf, mapOf, MAPS } from '../../src/catalog/topics';
import { Deduction, spelled } from '../../src/core/run/deduction';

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
