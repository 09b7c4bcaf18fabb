// JSON a piece at a time, since a whole trace may not fit in memory as objects, nor in one string.

/** An object whose entries are made as they are written. */
export class Entries {
  constructor(readonly entries: Iterable<readonly [string | number, unknown]>) {}
}

const isList = (value: unknown): value is Iterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

const entriesOf = (value: unknown) =>
  value instanceof Entries
    ? value.entries
    : typeof value === 'object' && value !== null
      ? Object.entries(value)
      : undefined;

/** A list may be any iterable. Its items, and the values of `Entries`, must be plain data. */
export function* jsonOf(value: unknown): Generator<string> {
  let separator = '';
  if (isList(value)) {
    yield '[';
    for (const item of value) {
      yield separator + JSON.stringify(item);
      separator = ',';
    }
    return yield ']';
  }
  const entries = entriesOf(value);
  if (!entries) return yield JSON.stringify(value);
  yield '{';
  for (const [key, part] of entries) {
    if (part === undefined) continue;
    yield `${separator}${JSON.stringify(String(key))}:`;
    if (value instanceof Entries) yield JSON.stringify(part);
    else yield* jsonOf(part);
    separator = ',';
  }
  yield '}';
}

/** What reading that JSON back would give. `each` is called for every item, and may throw. */
export function asData(value: unknown, each: () => void = () => {}): unknown {
  const copy = (item: unknown) => (each(), JSON.parse(JSON.stringify(item)));
  if (isList(value)) return Array.from(value, copy);
  const entries = entriesOf(value);
  if (!entries) return copy(value);
  const data: Record<string, unknown> = {};
  for (const [key, part] of entries)
    if (part !== undefined) data[key] = value instanceof Entries ? copy(part) : asData(part, each);
  return data;
}

/** Joins short pieces into ones of about 64 KB. */
export function* batched(pieces: Iterable<string>): Generator<string> {
  let pending = '';
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < 65_536) continue;
    yield pending;
    pending = '';
  }
  yield pending;
}
