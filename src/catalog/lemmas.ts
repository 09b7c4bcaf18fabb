import type { Lemma, Reasoned } from '../core/run/argument';

/** The lemmas of all topics, by id. */
export const LEMMAS: Record<string, Lemma> = Object.assign(
  {},
  ...Object.values(import.meta.glob('./*/*lemmas.ts', { import: 'default', eager: true })),
);

/** The lemmas that these use, and those that the lemmas use in turn. */
export function lemmasFor(claims: Record<string, Reasoned>): Record<string, Lemma> {
  const ids = new Set(
    Object.values(claims).flatMap(({ uses = [] }) => uses.filter((id) => !Object.hasOwn(claims, id))),
  );
  for (const id of ids) for (const next of LEMMAS[id]?.uses ?? []) ids.add(next);
  return Object.fromEntries([...ids].flatMap((id) => (Object.hasOwn(LEMMAS, id) ? [[id, LEMMAS[id]]] : [])));
}
