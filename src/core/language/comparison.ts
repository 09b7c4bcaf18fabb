import { Fault } from '../errors';
import { upTo } from '../numbers';
import { blocks } from './integers';
import type { Key } from './keyed';
import { charge, checkDepth, strain } from './meter';
import { Raised } from './raised';
import { chargeReading, compared } from './strings/strings';
import {
  Bound,
  Deque,
  Dict,
  DictView,
  integer,
  isCounter,
  isInteger,
  mismatch,
  PySet,
  Range,
  rowOf,
  typeName,
} from './values';
import type { Value } from './values';

export function subset(a: PySet, b: PySet): boolean {
  if (a.members.size > b.members.size) return false;
  charge(a.members.size);
  return a.members.beyond(b.members).length === 0;
}

/** The first position at which two rows differ, or the shorter length. */
function divergence(a: Value[], b: Value[], depth: number): number {
  const length = Math.min(a.length, b.length);
  checkDepth(depth);
  charge(length);
  let i = 0;
  while (i < length && equal(a[i], b[i], depth + 1)) i++;
  return i;
}

function rowsOf(a: Value, b: Value): [Value[], Value[]] | undefined {
  if (a instanceof Deque && b instanceof Deque) return (charge(a.length + b.length), [a.items(), b.items()]);
  const [left, right] = [rowOf(a), rowOf(b)];
  return left && right && Array.isArray(a) === Array.isArray(b) ? [left, right] : undefined;
}

/** Whether every count of one Counter is so related to that of the other. */
function countwise(a: Dict, b: Dict, related: (x: Value, y: Value) => boolean): boolean {
  charge(a.entries.size + b.entries.size);
  const count = ({ entries }: Dict, key: Key) => integer(entries.get(key)?.value ?? 0);
  return [...a.entries.keys(), ...b.entries.keys()].every((key) => related(count(a, key), count(b, key)));
}

export function equal(a: Value, b: Value, depth = 0): boolean {
  if (typeof a === 'number' && typeof b === 'number') return a === b;
  if (typeof a === 'string' && typeof b === 'string' && a.length === b.length) chargeReading(a.length);
  if (typeof a === 'bigint' && typeof b === 'bigint') strain(Math.min(blocks(a), blocks(b)));
  if (a === b) return true;
  if (a instanceof DictView || b instanceof DictView)
    throw new Fault('make a set or list of a view before comparing it');
  if (isInteger(a) || isInteger(b)) return isInteger(a) && isInteger(b) && integer(a) === integer(b);
  if (a instanceof Bound && b instanceof Bound) return a.method === b.method && a.owner === b.owner;
  const rows = rowsOf(a, b);
  if (rows) return rows[0].length === rows[1].length && divergence(...rows, depth) === rows[0].length;
  if (a instanceof PySet && b instanceof PySet) return a.members.size === b.members.size && subset(a, b);
  if (a instanceof Range && b instanceof Range)
    return (
      a.length === b.length && (a.length < 1 || (a.start === b.start && (a.length < 2 || a.step === b.step)))
    );
  if (isCounter(a) && isCounter(b)) return countwise(a, b, equal);
  if (!(a instanceof Dict && b instanceof Dict) || a.entries.size !== b.entries.size) return false;
  checkDepth(depth);
  charge(a.entries.size);
  const order = a.kind === 'OrderedDict' && b.kind === a.kind ? b.entries.keys() : undefined;
  return [...a.entries].every(([key, { value }], i) => {
    if (order && order[i] !== key) return false;
    const other = b.entries.get(key);
    return other !== undefined && equal(value, other.value, depth + 1);
  });
}

export function less(a: Value, b: Value, orEqual = false, depth = 0): boolean {
  if (isInteger(a) && isInteger(b)) {
    if (typeof a === 'bigint' && typeof b === 'bigint') charge(Math.min(blocks(a), blocks(b)));
    return orEqual ? a <= b : a < b;
  }
  if (typeof a === 'string' && typeof b === 'string') return less(compared(a, b), 0, orEqual);
  const rows = rowsOf(a, b);
  if (rows) {
    const [left, right] = rows;
    const i = divergence(left, right, depth);
    const ended = i === left.length || i === right.length;
    return ended ? less(left.length, right.length, orEqual) : less(left[i], right[i], orEqual, depth + 1);
  }
  if (a instanceof PySet && b instanceof PySet)
    return (orEqual || a.members.size < b.members.size) && subset(a, b);
  if (isCounter(a) && isCounter(b))
    return countwise(a, b, (x, y) => less(x, y, true)) && (orEqual || !equal(a, b));
  throw mismatch(`${typeName(a)} and ${typeName(b)} cannot be ordered`, a, b);
}

/** A merge sort of `places[from..to)`. Comparisons cost steps and may fail, and each engine's own sort makes different ones. */
function merge(
  places: number[],
  spare: number[],
  from: number,
  to: number,
  before: (i: number, j: number) => boolean,
): void {
  if (to - from < 2) return;
  const middle = from + ((to - from) >> 1);
  merge(places, spare, from, middle, before);
  merge(places, spare, middle, to, before);
  if (!before(places[middle], places[middle - 1])) return;
  for (let i = from; i < middle; i++) spare[i] = places[i];
  for (let l = from, r = middle, i = from; l < middle; i++)
    places[i] = r < to && before(places[r], spare[l]) ? places[r++] : spare[l++];
}

/** Equal numbers cannot be told apart, and comparing them is free, so any sort will do. Undefined for other items. */
function ascendingNumbers(items: readonly Value[]): Value[] | undefined {
  let isSorted = true;
  let least = items[0] as number;
  let greatest = least;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (typeof item !== 'number') return undefined;
    if (item >= greatest) greatest = item;
    else isSorted = false;
    if (item < least) least = item;
  }
  const sorted = items.slice() as number[];
  if (isSorted) return sorted;
  if (greatest - least > 16 * items.length) {
    if (items.length < 32) return sorted.sort((a, b) => a - b);
    const typed = (
      least >= -(2 ** 31) && greatest < 2 ** 31 ? new Int32Array(sorted) : new Float64Array(sorted)
    ).sort();
    for (let i = 0; i < typed.length; i++) sorted[i] = typed[i];
    return sorted;
  }
  const counts = new Int32Array(greatest - least + 1);
  for (let i = 0; i < sorted.length; i++) counts[sorted[i] - least]++;
  for (let k = 0, i = 0; k < counts.length; k++) for (let n = counts[k]; n > 0; n--) sorted[i++] = least + k;
  return sorted;
}

/** Stable, as in Python. */
export function sortedBy(items: readonly Value[], keys: readonly Value[], reverse: boolean): Value[] {
  charge(items.length * (32 - Math.clz32(items.length)));
  const numbers = items === keys ? ascendingNumbers(items) : undefined;
  if (numbers) return reverse ? numbers.reverse() : numbers;
  const before = (i: number, j: number) => {
    const a = keys[reverse ? j : i];
    const b = keys[reverse ? i : j];
    if (typeof a === 'number' && typeof b === 'number') return a < b;
    if (a instanceof PySet) throw new Fault('sets have no total order to sort by');
    return less(a, b);
  };
  const places = upTo(items.length);
  merge(places, places.slice(), 0, places.length, before);
  return places.map((i) => items[i]);
}

/** The first item whose key is least, or greatest. */
export function extremeBy(
  name: 'min' | 'max',
  items: readonly Value[],
  keys: readonly Value[],
  fallback?: Value,
): Value {
  if (items.length === 0 && fallback === undefined) throw new Raised('ValueError', `${name}() of nothing`);
  const isMin = name === 'min';
  let best = 0;
  for (let i = 1; i < items.length; i++) {
    const a = keys[isMin ? i : best];
    const b = keys[isMin ? best : i];
    if (typeof a === 'number' && typeof b === 'number' ? a < b : less(a, b)) best = i;
  }
  return items.length > 0 ? items[best] : fallback!;
}
