// Shortcuts for the built-ins that inner loops call. Each covers cases that cost no step and cannot fail.
import { BUILTINS } from '../builtins';
import type { QuickBuiltin } from '../bytecode';
import { store, takeAt } from '../collections';
import { inDoubles, OPERATORS } from '../integers';
import { iterate, Walker } from '../iterators';
import { METHODS } from '../methods';
import { PRIMITIVES } from '../primitives';
import { shortDecimal } from '../strings/string-builtins';
import { Deque, Dict, PySet, Range, Slice, Tuple } from '../values';
import type { Native, Value } from '../values';
import { freeKey, isShort } from './quick-operations';
import { row } from './stack';

/** Sums and quotients of these are exact. */
const isBound = (value: Value): value is number => typeof value === 'number' && Math.abs(value) < 2 ** 50;

const ARITHMETIC = OPERATORS.flatMap((operator) =>
  [operator, `${operator}=`]
    .filter((name) => PRIMITIVES.has(name))
    .map((name): [string, QuickBuiltin] => [name, (r, at) => inDoubles(operator, r[at], r[at + 1])]),
);

/** The greatest or least of several numbers. */
function extreme(r: Value[], at: number, count: number, greatest: boolean): number | undefined {
  let best = r[at];
  if (count < 2 || typeof best !== 'number') return undefined;
  for (let i = 1; i < count; i++) {
    const other = r[at + i];
    if (typeof other !== 'number') return undefined;
    if (greatest ? other > best : other < best) best = other;
  }
  return best;
}

const OF_SYNTAX: Record<string, QuickBuiltin> = {
  ...Object.fromEntries(ARITHMETIC),
  iterate(r, at) {
    const source = r[at];
    if (Array.isArray(source)) return new Walker(source);
    const free = source instanceof Range || source instanceof Tuple || isShort(source);
    return free ? iterate(source) : undefined;
  },
  'new list': row,
  'new slice': (r, at) => new Slice(row(r, at, 3)),
  'new tuple': (r, at, count) => new Tuple(row(r, at, count)),
  'unary -': (r, at) => (typeof r[at] === 'number' ? 0 - r[at] : undefined),
};

const OF_BUILTINS: Record<string, QuickBuiltin> = {
  abs: (r, at, count) => (count === 1 && typeof r[at] === 'number' ? Math.abs(r[at]) : undefined),
  int: (r, at, count) => (count === 1 && typeof r[at] === 'string' ? shortDecimal(r[at]) : undefined),
  max: (r, at, count) => extreme(r, at, count, true),
  min: (r, at, count) => extreme(r, at, count, false),
  range(r, at, count) {
    if (count < 1 || count > 3) return undefined;
    const start = count === 1 ? 0 : r[at];
    const stop = count === 1 ? r[at] : r[at + 1];
    const step = count === 3 ? r[at + 2] : 1;
    if (!isBound(start) || !isBound(stop) || !isBound(step) || step === 0) return undefined;
    return new Range(start, step, Math.max(0, Math.ceil((stop - start) / step)), stop);
  },
  str: (r, at, count) => (count === 1 && typeof r[at] === 'number' ? `${r[at]}` : undefined),
};

const isChangeable = (value: Value) => value instanceof PySet && !value.frozen;

/** For a short part, this is quicker than the engine's own methods. */
function standsAt(text: string, part: string, place: number): boolean {
  if (part.length > text.length) return false;
  for (let i = 0; i < part.length; i++) if (text.charCodeAt(place + i) !== part.charCodeAt(i)) return false;
  return true;
}

const OF_METHODS: Record<string, QuickBuiltin> = {
  add(r, at, count) {
    const set = r[at];
    const key = count === 2 && isChangeable(set) ? freeKey(r[at + 1]) : undefined;
    return key === undefined ? undefined : ((set as PySet).members.add(key, r[at + 1]), null);
  },
  discard(r, at, count) {
    const set = r[at];
    const key = count === 2 && isChangeable(set) ? freeKey(r[at + 1]) : undefined;
    return key === undefined ? undefined : ((set as PySet).members.delete(key), null);
  },
  endswith(r, at, count) {
    const text = r[at];
    const end = r[at + 1];
    return count === 2 && typeof text === 'string' && isShort(end)
      ? standsAt(text, end, text.length - end.length)
      : undefined;
  },
  get(r, at, count) {
    const dict = r[at];
    if (count < 2 || count > 3 || !(dict instanceof Dict)) return undefined;
    const key = freeKey(r[at + 1]);
    if (key === undefined) return undefined;
    const entry = dict.entries.get(key);
    return entry ? entry.value : count === 3 ? r[at + 2] : null;
  },
  pop(r, at, count) {
    const list = r[at];
    return count === 1 && Array.isArray(list) && list.length > 0 ? takeAt(list, list.length - 1) : undefined;
  },
  popleft(r, at, count) {
    const deque = r[at];
    return count === 1 && deque instanceof Deque && deque.length > 0 ? deque.take(true) : undefined;
  },
  setdefault(r, at, count) {
    const dict = r[at];
    if (count !== 3 || !(dict instanceof Dict)) return undefined;
    const key = freeKey(r[at + 1]);
    if (key === undefined) return undefined;
    const entry = dict.entries.get(key);
    return entry ? entry.value : (store(dict, key, r[at + 1], r[at + 2]), r[at + 2]);
  },
  startswith(r, at, count) {
    const text = r[at];
    const start = r[at + 1];
    return count === 2 && typeof text === 'string' && isShort(start) ? standsAt(text, start, 0) : undefined;
  },
};

const byNative = (natives: ReadonlyMap<string, Native>, table: Record<string, QuickBuiltin>) =>
  Object.entries(table).map(([name, shortcut]) => [natives.get(name)!, shortcut] as const);

export const QUICK_BUILTINS = new Map([
  ...byNative(PRIMITIVES, OF_SYNTAX),
  ...byNative(BUILTINS, OF_BUILTINS),
  ...byNative(METHODS, OF_METHODS),
]);
