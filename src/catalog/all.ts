import type { Entry } from '../core/run/entry';
import { ENTRIES } from './index';
import { rankOf } from './topics';

/** Every entry, loaded, in the order of the catalog. */
export async function allEntries(): Promise<{ id: string; topic: string; entry: Entry }[]> {
  const entries = await Promise.all(
    ENTRIES.map(async ({ id, topic, load }) => ({ id, topic, entry: await load() })),
  );
  return entries.sort((a, b) => rankOf(a.topic) - rankOf(b.topic) || a.entry.order - b.entry.order);
}
