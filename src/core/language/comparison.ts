import { Fault } from '../errors';
import { upTo } from '../numbers';
import { blocks } from './integers';
import type { Key } from './keyed';
import { charge, checkDepth } from './meter';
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
  const count = ({ entries }: Dict, key: Key) => integer(entries.get(key)?.[1] ?? 0);
  return [...a.entries.keys(), ...b.entries.keys()].every((key) => related(count(a, key), count(b, key)));
}

export function equal(a: Value, b: Value, depth = 0): boolean {
  if (typeof a === 'string' && typeof b === 'string' && a.length === b.length) chargeReading(a.length);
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
  return [...a.entries].every(([key, [, value]], i) => {
    if (order && order[i] !== key) return false;
    const other = b.entries.get(key);
    return other !== undefined && equal(value, other[1], depth + 1);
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

/** A merge sort. Comparisons cost steps and may fail, and each engine's own sort makes different ones. */
function merged(places: number[], before: (i: number, j: number) => boolean): number[] {
  if (places.length < 2) return places;
  const half = places.length >> 1;
  const [left, right] = [merged(places.slice(0, half), before), merged(places.slice(half), before)];
  if (!before(right[0], left[half - 1])) return left.concat(right);
  let [l, r] = [0, 0];
  return places.map(() =>
    l === half || (r < right.length && before(right[r], left[l])) ? right[r++] : left[l++],
  );
}

/** Stable, as in Python. */
export function sortedBy(items: Value[], keys: Value[], reverse: boolean): Value[] {
  charge(items.length * (32 - Math.clz32(items.length)));
  const before = (i: number, j: number) => {
    const a = keys[reverse ? j : i];
    const b = keys[reverse ? i : j];
    if (typeof a === 'number' && typeof b === 'number') return a < b;
    if (a instanceof PySet) throw new Fault('sets have no total order to sort by');
    return less(a, b);
  };
  return merged(upTo(items.length), before).map((i) => items[i]);
}

/** The first item whose key is least, or greatest. */
export function extremeBy(name: 'min' | 'max', items: Value[], keys: Value[], fallback?: Value): Value {
  if (items.length === 0 && fallback === undefined) throw new Raised('ValueError', `${name}() of nothing`);
  let best = 0;
  for (let i = 1; i < items.length; i++)
    if (name === 'min' ? less(keys[i], keys[best]) : less(keys[best], keys[i])) best = i;
  return items.length > 0 ? items[best] : fallback!;
}
