// Shortcuts for the built-ins that inner loops call. Each covers cases that cost no step and cannot fail.
import { BUILTINS } from '../builtins';
import type { QuickBuiltin } from '../bytecode';
import { addEntry, takeAt } from '../collections';
import { inDoubles, OPERATORS } from '../integers';
import { isBound, iterate, makeRange, Walker } from '../iterators';
import { METHODS } from '../methods';
import { PRIMITIVES } from '../primitives';
import { shortDecimal } from '../strings/string-builtins';
import { Deque, Dict, PySet, Range, Slice, Tuple } from '../values';
import type { Native, Value } from '../values';
import { freeKey, isShort } from './quick-operations';

const ARITHMETIC = OPERATORS.flatMap((operator) =>
  [operator, `${operator}=`]
    .filter((name) => PRIMITIVES.has(name))
    .map((name): [string, QuickBuiltin] => [name, (_, x, y) => inDoubles(operator, x, y)]),
);

/** Whether the arguments are two or three numbers. */
const areNumbers = (count: number, x: Value, y: Value, z: Value) =>
  typeof x === 'number' && typeof y === 'number' && (count === 2 || (count === 3 && typeof z === 'number'));

const greater = (x: Value, y: Value) => ((y as number) > (x as number) ? y : x);
const lesser = (x: Value, y: Value) => ((y as number) < (x as number) ? y : x);

const OF_SYNTAX: Record<string, QuickBuiltin> = {
  ...Object.fromEntries(ARITHMETIC),
  iterate(_, source) {
    if (Array.isArray(source)) return new Walker(source);
    const free = source instanceof Range || source instanceof Tuple || isShort(source);
    return free ? iterate(source) : undefined;
  },
  'new list': (_, ...items) => items,
  'new slice': (_, ...bounds) => new Slice(bounds),
  'new tuple': (_, ...items) => new Tuple(items),
  'unary -': (_, x) => (typeof x === 'number' ? 0 - x : undefined),
};

const OF_BUILTINS: Record<string, QuickBuiltin> = {
  abs: (count, x) => (count === 1 && typeof x === 'number' ? Math.abs(x) : undefined),
  int: (count, text) => (count === 1 && typeof text === 'string' ? shortDecimal(text) : undefined),
  max: (count, x, y, z = y) => (areNumbers(count, x, y, z) ? greater(greater(x, y), z) : undefined),
  min: (count, x, y, z = y) => (areNumbers(count, x, y, z) ? lesser(lesser(x, y), z) : undefined),
  range(count, first, second, step = 1) {
    const start = count === 1 ? 0 : first;
    const stop = count === 1 ? first : second;
    if (count > 3 || !isBound(start) || !isBound(stop) || !isBound(step) || step === 0) return undefined;
    return makeRange(start, stop, step);
  },
  str: (count, x) => (count === 1 && typeof x === 'number' ? `${x}` : undefined),
};

const isChangeable = (value: Value) => value instanceof PySet && !value.frozen;

/** For a short part, this is quicker than the engine's own methods. */
function standsAt(text: string, part: string, place: number): boolean {
  if (part.length > text.length) return false;
  for (let i = 0; i < part.length; i++) if (text.charCodeAt(place + i) !== part.charCodeAt(i)) return false;
  return true;
}

const OF_METHODS: Record<string, QuickBuiltin> = {
  add(count, set, item) {
    const key = count === 2 && isChangeable(set) ? freeKey(item) : undefined;
    return key === undefined ? undefined : ((set as PySet).members.add(key, item), null);
  },
  discard(count, set, item) {
    const key = count === 2 && isChangeable(set) ? freeKey(item) : undefined;
    return key === undefined ? undefined : ((set as PySet).members.delete(key), null);
  },
  endswith: (count, text, end) =>
    count === 2 && typeof text === 'string' && isShort(end)
      ? standsAt(text, end, text.length - end.length)
      : undefined,
  get(count, dict, index, fallback = null) {
    if (count < 2 || count > 3 || !(dict instanceof Dict)) return undefined;
    const key = freeKey(index);
    if (key === undefined) return undefined;
    const entry = dict.entries.get(key);
    return entry === undefined ? fallback : entry.value;
  },
  pop: (count, list) =>
    count === 1 && Array.isArray(list) && list.length > 0 ? takeAt(list, list.length - 1) : undefined,
  popleft: (count, deque) =>
    count === 1 && deque instanceof Deque && deque.length > 0 ? deque.take(true) : undefined,
  setdefault(count, dict, index, fallback) {
    if (count !== 3 || !(dict instanceof Dict)) return undefined;
    const key = freeKey(index);
    if (key === undefined) return undefined;
    const entry = dict.entries.get(key);
    return entry === undefined ? (addEntry(dict, key, index, fallback), fallback) : entry.value;
  },
  startswith: (count, text, start) =>
    count === 2 && typeof text === 'string' && isShort(start) ? standsAt(text, start, 0) : undefined,
};

const byNative = (natives: ReadonlyMap<string, Native>, table: Record<string, QuickBuiltin>) =>
  Object.entries(table).map(([name, shortcut]) => [natives.get(name)!, shortcut] as const);

export const QUICK_BUILTINS = new Map([
  ...byNative(PRIMITIVES, OF_SYNTAX),
  ...byNative(BUILTINS, OF_BUILTINS),
  ...byNative(METHODS, OF_METHODS),
]);
