// An entry from outside the catalog, which no compiler or test has seen.
import * as v from 'valibot';
import type { Entry } from '../core/run/entry';
import { MOST_STAGES } from '../core/run/limits';
import { isBadInput, UsageError } from './errors';
import { accepted, record, whole, words } from './options';

const method = v.function('a function');
const having = <Fields extends v.ObjectEntries>(fields: Fields) => v.pipe(record, v.looseObject(fields));
const each = <S extends v.GenericSchema>(schema: S) => v.pipe(record, v.record(words, schema));

/** What a run needs. The rest of an entry is for the app's pages. */
const EntrySchema = having({
  title: words,
  reading: v.optional(v.picklist(['set', 'function'], '“set” or “function”')),
  proof: each(having({ text: words, say: v.optional(method) })),
  parameters: each(having({ parse: method })),
  presets: v.array(having({ name: words, values: each(words), stages: whole(0, MOST_STAGES) }), 'a list'),
  shelf: v.optional(method),
  predict: method,
  construct: method,
});

export function ownEntry(data: unknown, what = 'The entry'): Entry {
  accepted(EntrySchema, data, what);
  const entry = data as Entry;
  const [first] = entry.presets;
  if (!first) throw new UsageError(`${what} has no presets. It needs one, as its default.`);
  const unset = Object.keys(entry.parameters).find((key) => !Object.hasOwn(first.values, key));
  if (unset) throw new UsageError(`${what}: the first preset must give a value for “${unset}”.`);
  return {
    ...entry,
    construct(run, values) {
      const work = entry.construct(run, values);
      if (typeof work === 'object' && work?.[Symbol.iterator]) return work[Symbol.iterator]();
      throw new UsageError(
        `${what}: “construct” must return what a driver gives, as in return onText(run, …).`,
      );
    },
  };
}

/** What the author's code threw, with the innermost place that is neither in Node nor in this package. */
export function blamed(error: unknown, what: string): Error {
  if (isBadInput(error)) return error;
  const here = import.meta.url.replace(/[^/]*$/, '');
  const places = (error as Error | undefined)?.stack?.match(/(?<=^ +at (?:.* \()?)[^ ()]+:\d+:\d+/gm);
  const place = places?.find((each) => !each.startsWith('node:') && !each.startsWith(here));
  const cause = String(error).replace(/\s+/g, ' ');
  return new UsageError(`${what}: ${cause}${place ? ` (${place})` : ''}`, { cause: error });
}
