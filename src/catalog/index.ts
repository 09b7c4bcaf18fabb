import type { Entry } from '../core/run/entry';
import { refusal } from '../core/run/scenario';
import { shortened } from '../core/notation';
import { TOPICS } from './topics';

const modules = import.meta.glob<Entry>('./*/*/entry.ts', { import: 'default' });

/** Every folder with an `entry.ts` is an entry. Its code is loaded when it is opened. */
export const ENTRIES = Object.entries(modules).map(([path, load]) => {
  const [, topic, id] = path.split('/');
  const { reading } = TOPICS[topic];
  return { id, topic, load: async (): Promise<Entry> => ({ reading, ...(await load()) }) };
});

export async function loadEntry(id: string): Promise<Entry> {
  const found = ENTRIES.find((entry) => entry.id === id.toLowerCase());
  if (!found)
    throw refusal(`There is no entry “${shortened(id, 60)}”. If this came from a link, it may be cut off.`);
  return found.load();
}
