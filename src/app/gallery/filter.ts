import { TOPICS } from '../../catalog/topics';
import type { Card } from '../../charts/card';

/** What a card can be filtered by, under its key in the address. */
export const FACETS = {
  paper: ({ papers }: Card) => papers,
  criterion: ({ criteria }: Card) => criteria,
  kind: ({ kind }: Card): string[] => [kind],
};

export type Facet = keyof typeof FACETS;
export type Filter = Partial<Record<Facet | 'q', string>>;

export const FACET_KEYS = Object.keys(FACETS) as Facet[];

export const filtered = (cards: Card[], filter: Filter): Card[] =>
  cards.filter((card) => FACET_KEYS.every((key) => !filter[key] || FACETS[key](card).includes(filter[key])));

/** Every value of a facet, with how many of `found` choosing it would show. One that only the address has is there too. */
export function choicesOf(key: Facet, all: Card[], found: Card[], filter: Filter) {
  const values = new Set([...all.flatMap(FACETS[key]), filter[key] || []].flat());
  return [...values]
    .sort((a, b) => a.localeCompare(b, 'en'))
    .map((value) => ({ value, count: filtered(found, { ...filter, [key]: value }).length }));
}

export const papersFirst = (cards: Card[]): Card[] =>
  cards.toSorted((a, b) => Number(!TOPICS[a.topic].paper) - Number(!TOPICS[b.topic].paper));
