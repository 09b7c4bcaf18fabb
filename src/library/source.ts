import { loadEntry } from '../catalog';
import { shortened, slug } from '../core/notation';
import type { Entry } from '../core/run/entry';
import { readFile } from '../state/formats';
import type { Place, Stored } from '../state/formats';
import { routeOf } from '../state/permalink';
import type { Route } from '../state/permalink';
import { UsageError } from './errors';
import { accepted, isRecord, ValuesSchema } from './options';
import { ownEntry } from './own-entry';

export interface Opened {
  entry: Entry;
  place: Place;
  /** The entry is the caller's, so that no link leads to it. */
  own: boolean;
}

/** Whether it names a JavaScript file. Whatever has a mark of a link does not, however it ends. */
export const isModulePath = (source: string): boolean =>
  /\.m?[jt]s$/i.test(source) && !/[#?]|%[\da-f]{2}|^\s*[a-z][a-z\d+.-]+:/i.test(source);

export function placeIn(stored: Stored | Route, source: string): Place {
  if ('place' in stored) return stored.place;
  throw new UsageError(
    `${source.slice(0, 80) || 'An empty string'} is not one scenario. Give an entry's id, its permalink or a scenario file.`,
  );
}

function linked(source: string): Place {
  if (isModulePath(source))
    throw new UsageError(
      `“${shortened(source, 80)}” names a file, and a string never loads code. Import it, and pass the entry.`,
    );
  return placeIn(routeOf(source), source);
}

/** A set-up is read as the scenario file that it would be. */
function written(setup: Record<string, unknown>, entry: string): Place {
  const values = accepted(ValuesSchema, setup.values, 'The set-up’s “values”');
  return placeIn(readFile(JSON.stringify({ ...setup, entry, values })), 'The set-up');
}

export async function open(source: unknown, what: string): Promise<Opened> {
  const inCatalog = async (place: Place) => ({ entry: await loadEntry(place.entry), place, own: false });
  if (typeof source === 'string') return inCatalog(linked(source));
  if (!isRecord(source))
    throw new UsageError(
      `${what} must be an id, a permalink or an entry, not ${shortened(String(source), 80) || 'a list'}.`,
    );
  if ('default' in source) throw new UsageError(`${what} is a module. Pass its default export.`);
  const setup = 'entry' in source ? source : { entry: source };
  if (typeof setup.entry === 'string') return inCatalog(written(setup, setup.entry));
  const entry = ownEntry(setup.entry);
  return { entry, place: written(setup, slug(entry.title)), own: true };
}
