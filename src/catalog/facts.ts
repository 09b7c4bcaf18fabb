// What the map knows. It is not in `topics.ts`, which the first page loads.
import type { Fact } from '../core/run/deduction';
import type { Entry } from '../core/run/entry';
import type { TextbookFact } from '../kit/topic';
import { MAPS } from './topics';

const files = import.meta.glob<TextbookFact[]>('./*/facts.ts', { import: 'default', eager: true });

const TEXTBOOK = Object.entries(files).flatMap(([path, facts]) =>
  facts.map((fact): Fact => ({ domain: path.split('/')[1], ...fact })),
);

const BY_DEFINITION = MAPS.flatMap(({ domain, byDefinition }) =>
  byDefinition.flatMap(({ criteria, reason }) =>
    criteria.slice(1).map((right, i): Fact => ({ domain, left: criteria[i], is: 'included', right, reason })),
  ),
);

/** All that the map is deduced from. Of two derivations of one length, that by the earlier facts is shown. */
export const factsOf = (entries: ({ id: string } & Pick<Entry, 'sources' | 'relations'>)[]): Fact[] => [
  ...BY_DEFINITION,
  ...entries.flatMap(({ id, sources, relations = [] }) =>
    relations.map((relation) => ({ ...relation, entry: id, source: relation.source ?? sources[0] })),
  ),
  ...TEXTBOOK,
];
