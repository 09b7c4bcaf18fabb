// What the gallery filters by. All of it is read off what an entry declares for other ends.
import { GLOSSARY } from '../catalog/glossary';
import { MAPS, PAPERS, TOPICS } from '../catalog/topics';
import type { Entry } from '../core/run/entry';
import { spansOf } from '../core/trace/rich-text';

/** "Case and Smith 1983", in "Steel, in Case and Smith 1983, Theorem 3". */
const WORK = /\p{Lu}[\p{L}-]+(?:(?:, | and )\p{Lu}[\p{L}-]+)* \d{4}/gu;

export const papersOf = (topic: string, { sources }: Entry): string[] => [
  ...new Set([
    ...PAPERS.filter((paper) => paper === TOPICS[topic].paper),
    ...sources.flatMap((source) => source.match(WORK) ?? []),
  ]),
];

const MAPPED = MAPS.flatMap(({ criteria }) => criteria);
const simple = (name: string) => name.toLowerCase().replaceAll(' ', '-');

/** The criterion that a name or a glossary term stands for: "confident" is ConfPart, and EX is Ex. */
function criterionOf(name: string): string | undefined {
  const heading = Object.entries(GLOSSARY).find(([id]) => simple(id) === simple(name))?.[1][0] ?? '';
  const abbreviation = /(?<=\().+(?=\)$)|^(?:EX|BC)(?= learning)/.exec(heading)?.[0] ?? name;
  const restriction = /^.+(?= learner$)/.exec(heading)?.[0];
  return MAPPED.find((criterion) => simple(criterion) === simple(abbreviation)) ?? restriction;
}

/** Those that it relates, names in its statement, or has `judged` in its default preset. */
export function criteriaOf({ relations = [], statement }: Entry, judged: Iterable<string>): string[] {
  const related = relations.flatMap(({ left, right }) => [left, right].flat());
  const stated = spansOf(statement).flatMap((span) => (span.kind === 'term' && criterionOf(span.id)) || []);
  return [...new Set([...stated, ...[...related, ...judged].map((name) => criterionOf(name) ?? name)])];
}
