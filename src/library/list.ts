import { allEntries } from '../catalog/all';
import type { Listing } from './types';

/** The entries, in the order of the gallery. */
export async function list(): Promise<Listing[]> {
  return (await allEntries()).map(({ id, entry: { title, kind, sources, presets } }) => ({
    id,
    title,
    kind,
    sources: [...sources],
    presets: presets.map(({ name }) => name),
  }));
}
