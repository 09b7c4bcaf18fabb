import { expect, it } from 'vitest';
import { choicesOf, filtered, papersFirst } from '../../src/app/gallery/filter';
import { searchOf } from '../../src/app/gallery/search';
import { stemOf } from '../../src/app/gallery/words';
import { cardOf } from '../../src/build/card';
import { allEntries } from '../../src/catalog/all';

const cards = (await allEntries()).map(({ id, topic, entry }) => cardOf(id, topic, entry));
const search = searchOf(cards);
const ids = (some) => some.map(({ id }) => id);

it.each([
  ['Golds class', 'gold-confident'],
  ['GOLD’S CLASS?', 'gold-confident'],
  ['pruning', 'bc-not-confident-tree'],
  ['thm. 32, markers', 'bc-not-confident-markers'],
  ['s-m-n', 'smn-pad-fixpoint'],
  ['locked sequences', 'locking-sequence'],
  ['bisecting', 'find-valuation'],
  ['halved', 'find-valuation'],
  ['telltale', 'tell-tales'],
])('finds %s near the top', (query, id) => {
  expect(ids(search(query).found).slice(0, 5)).toContain(id);
});

it('finds every entry by its title, and all of them in order by nothing', () => {
  expect(ids(cards.filter((card) => !search(card.title).found.includes(card)))).toEqual([]);
  expect(search(' ').found).toEqual(cards);
});

it('takes a number for a whole one in a source or title', () => {
  const cited = search('gao 3').found.map(({ sources, title }) => `${sources} ${title}`);
  expect(cited.filter((text) => !/\b3\b/.test(text))).toEqual([]);
  expect(ids(search('gao 32').found)).toContain('bc-not-confident-markers');
});

it.each([
  'prune prunes pruned pruning',
  'class classes',
  'query queries queried',
  'confident confidence confidently',
  'consistent consistency',
  'enumerate enumerated enumeration enumerable',
  'pad padded padding',
  'diagonalise diagonalizing diagonalisation',
])('takes %s for one word', (words) => {
  expect([...new Set(words.split(' ').map(stemOf))]).toHaveLength(1);
});

it('offers the nearest entries for a slip or a word too many, and none for nonsense', () => {
  expect(ids(search('freidberg').nearest)).toContain('friedberg-numbering');
  expect(ids(search('bisection zebra').nearest)[0]).toBe('find-valuation');
  expect(search('qqqqq')).toEqual({ found: [], nearest: [] });
});

it.each([
  [{ criterion: 'Vac', kind: 'duel', paper: 'Gao 2012' }, 'vac-fails-in-given-numbering', 'vac-to-confident'],
  [{ criterion: 'Ex' }, 'measure-corollaries', 'gold-not-bc'],
  [{ criterion: 'ConfPart' }, 'confident-union', 'ex-not-conservative'],
  [{ paper: 'Gold 1967' }, 'gold-not-bc', 'tell-tales'],
  [{ paper: 'Gao 2012' }, 'gold-not-bc', 'cofinite-not-approx'],
  [{ paper: 'Barmpalias, Fang and Stephan' }, 'uniform-family-of-measures', 'find-valuation'],
])('filters by %o', (filter, kept, dropped) => {
  expect(ids(filtered(cards, filter))).toContain(kept);
  expect(ids(filtered(cards, filter))).not.toContain(dropped);
});

it('counts what each choice would leave of a search, and keeps an unknown choice in sight', () => {
  const { found } = search('gao 32');
  const choices = choicesOf('criterion', cards, found, { criterion: 'Nope', kind: 'duel' });
  expect(choices).toContainEqual({ value: 'Nope', count: 0 });
  expect(choices).toContainEqual({ value: 'Approx', count: 0 });
  expect(choices.find(({ value }) => value === 'BC').count).toBeGreaterThan(0);
});

it('puts the topics of the four papers first', () => {
  expect([...new Set(papersFirst(cards).map(({ topic }) => topic))].join(' ')).toBe(
    'languages functions approximation measures possibilistic foundations classics workbench',
  );
});
