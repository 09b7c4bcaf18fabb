import { expect, it } from 'vitest';
import { mapOf } from '../../../src/catalog/topics';
import { Deduction, spelled } from '../../../src/core/run/deduction';

const MAP = mapOf('languages');

const fact = (left, is, right, more = {}) => ({ domain: 'languages', left, is, right, reason: '', ...more });

const FACTS = [
  fact('Ex', 'included', 'Vac'),
  fact('Vac', 'included', 'BC'),
  fact('Vac', 'included', 'ConfPart'),
  fact('ConfPart', 'included', 'Part'),
  fact(['BC', 'ConsvPart'], 'separated', 'ConfPart'),
  fact('BC', 'included', 'ConsvPart', { condition: 'infinite sets' }),
  fact('ConsvPart', 'open', 'BC'),
];

const answer = (a, b, facts = FACTS) => {
  const { verdict, derivation, conditional } = new Deduction(MAP, facts).ask(a, b);
  return [verdict, ...derivation.map(spelled), ...conditional.map(({ condition }) => condition)];
};

it('chains inclusions, by the shortest way', () => {
  expect(answer('Ex', 'Part')).toEqual(['included', 'Ex ⊆ Vac', 'Vac ⊆ ConfPart', 'ConfPart ⊆ Part']);
  expect(answer('Ex', 'Part', [...FACTS, fact('Ex', 'included', 'ConfPart')])).toHaveLength(3);
});

it('carries a separation up on the left and down on the right, and no other way', () => {
  expect(answer('ConsvPart', 'Ex')).toEqual([
    'separated',
    'BC ∩ ConsvPart ⊈ ConfPart',
    'Ex ⊆ Vac',
    'Vac ⊆ ConfPart',
  ]);
  expect([answer('BC', 'Part'), answer('Vac', 'Ex')]).toEqual([['unknown'], ['unknown']]);
});

it('keeps side conditions and open questions apart', () => {
  expect(answer('BC', 'ConsvPart')).toEqual(['unknown', 'infinite sets']);
  expect(answer('ConsvPart', 'BC')).toEqual(['open', 'ConsvPart ⊆? BC']);
});

it('finds a contradiction, with its reasons', () => {
  expect(new Deduction(MAP, FACTS).contradictions()).toEqual([]);
  const found = new Deduction(MAP, [...FACTS, fact('BC', 'included', 'Ex')]).contradictions();
  expect(found.find(({ a, b }) => a === 'BC' && b === 'ConfPart').facts).toHaveLength(4);
});

it('draws covers only, merges equals, and knows which covers are proper', () => {
  const { nodes, covers } = new Deduction(MAP, [...FACTS, fact('Vac', 'included', 'Ex')]).hasse();
  expect(nodes).toContainEqual(['Ex', 'Vac']);
  expect(covers.map(Object.values)).toEqual([
    ['Ex', 'BC', true],
    ['Ex', 'ConfPart', false],
    ['ConfPart', 'Part', false],
  ]);
});
