import type { Fact } from '../core/run/deduction';
import type { Entry } from '../core/run/entry';
import type { Topic } from '../kit/topic';

const files = import.meta.glob<Topic>('./*/topic.ts', { import: 'default', eager: true });

/** Every folder with a `topic.ts`, in the order of the gallery. */
export const TOPICS: Record<string, Topic> = Object.fromEntries(
  Object.entries(files)
    .map(([path, topic]) => [path.split('/')[1], topic] as const)
    .sort(([, a], [, b]) => a.order - b.order),
);

export const rankOf = (topic: string): number => TOPICS[topic].order;

/** The topics that have a map of criteria. */
export const MAPS = Object.entries(TOPICS).flatMap(([domain, { map }]) => (map ? [{ domain, ...map }] : []));

export const mapOf = (domain: string) => MAPS.find((map) => map.domain === domain);

const BY_DEFINITION = MAPS.flatMap(({ domain, byDefinition }) =>
  byDefinition.flatMap(({ criteria, reason }) =>
    criteria.slice(1).map((right, i): Fact => ({ domain, left: criteria[i], is: 'included', right, reason })),
  ),
);

/** All that the map is deduced from. */
export const factsOf = (entries: ({ id: string } & Pick<Entry, 'sources' | 'relations'>)[]): Fact[] => [
  ...BY_DEFINITION,
  ...entries.flatMap(({ id, sources, relations = [] }) =>
    relations.map((relation) => ({ ...relation, entry: id, source: relation.source ?? sources[0] })),
  ),
];
