import type { Glossary } from '../kit/topic';

/** The terms of all topics. They are not in `topic.ts`, which the first page loads. */
export const GLOSSARY: Glossary = Object.assign(
  {},
  ...Object.values(import.meta.glob<Glossary>('./*/glossary.ts', { import: 'default', eager: true })),
);

/** The term that defines a criterion of a map, as in "EX learning of measures" or "explanatory learning (Ex)". */
export function termFor(criterion: string, domain: string): Glossary[string] | undefined {
  const terms = Object.values(GLOSSARY);
  return (
    terms.find(([name]) => name === `${criterion.split(' ')[0]} learning of ${domain}`) ??
    terms.find(([name]) => name.endsWith(`(${criterion})`))
  );
}
