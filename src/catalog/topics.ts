import type { Topic } from '../kit/topic';

const files = import.meta.glob<Topic>('./*/topic.ts', { import: 'default', eager: true });

/** Every folder with a `topic.ts`, in the order of the catalog. */
export const TOPICS: Record<string, Topic> = Object.fromEntries(
  Object.entries(files)
    .map(([path, topic]) => [path.split('/')[1], topic] as const)
    .sort(([, a], [, b]) => a.order - b.order),
);

export const rankOf = (topic: string): number => TOPICS[topic].order;

/** The papers that whole topics follow. */
export const PAPERS = [...new Set(Object.values(TOPICS).flatMap(({ paper }) => paper ?? []))];

/** The topics that have a map of criteria. */
export const MAPS = Object.entries(TOPICS).flatMap(([domain, { map }]) => (map ? [{ domain, ...map }] : []));

export const mapOf = (domain: string) => MAPS.find((map) => map.domain === domain);
