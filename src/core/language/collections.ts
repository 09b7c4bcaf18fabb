import { Fault } from '../errors';
import { equal } from './comparison';
import { calculate } from './integers';
import { itemsOf, makeRange, rangeItem, rowIn, someItem } from './iterators';
import { Entries, Members, WORDS_A_MEMBER } from './keyed';
import type { Key } from './keyed';
import { charge, chargeItems, checkRoom, checkSize, MOST_WORDS, strain } from './meter';
import { Raised } from './raised';
import { rewriting } from './rewrites';
import { between, chargeReading, chargeSearch, pointsOf } from './strings/strings';
import {
  Deque,
  Dict,
  DictView,
  Entry,
  integer,
  isCounter,
  isInteger,
  keyOf,
  mismatch,
  PySet,
  Range,
  rowOf,
  shown,
  sizeOf,
  Slice,
  string,
  Tuple,
  typeName,
} from './values';
import type { Value } from './values';
import { Detour, written } from './written';

export function lengthOf(value: Value): number {
  const size = typeof value === 'string' ? pointsOf(value).length : sizeOf(value);
  if (size === undefined) throw new Raised('TypeError', `${typeName(value)} has no length`);
  if (size === Number.MAX_SAFE_INTEGER) throw new Fault('this range is too long to measure');
  return size;
}

export function positionIn(length: number, index: Value): number {
  const i = Number(integer(index));
  if (i < -length || i >= length)
    throw new Raised('IndexError', `index ${shown(index)} is out of range for length ${length}`);
  return i < 0 ? i + length : i;
}

const boundOf = (bound: Value = null) => (bound === null ? undefined : Number(integer(bound)));

/** The positions that a slice picks. */
export function positionsOf(length: number, { bounds }: Slice): Range {
  const start = boundOf(bounds[0]);
  const stop = boundOf(bounds[1]);
  const step = Math.max(-(2 ** 52), Math.min(2 ** 52, boundOf(bounds[2]) ?? 1));
  const low = step > 0 ? 0 : -1;
  const high = length + low;
  const clamp = (i: number) => Math.max(low, Math.min(high, i < 0 ? i + length : i));
  return makeRange(
    clamp(start ?? (step > 0 ? 0 : Infinity)),
    clamp(stop ?? (step > 0 ? Infinity : -Infinity)),
    step,
  );
}

export function entryOf(dict: Dict, key: Value): Entry {
  const entry = dict.entries.get(keyOf(key));
  if (!entry) throw new Raised('KeyError', `the dict has no key ${shown(key)}`, [key]);
  return entry;
}

function substring(text: string, index: Value): string {
  const points = pointsOf(text);
  if (!(index instanceof Slice)) return points[positionIn(points.length, index)];
  const { start, step, length } = positionsOf(points.length, index);
  chargeReading(length);
  if (step === 1) return between(points, Number(start), Number(start) + length);
  strain(length >> 2);
  if (length < 13) {
    let short = '';
    for (let i = 0; i < length; i++) short += points[Number(start) + i * Number(step)];
    return short;
  }
  // Added one by one, a longer string would be kept as a chain of its pieces.
  const picked = [];
  for (let i = 0; i < length; i++) picked.push(points[Number(start) + i * Number(step)]);
  return picked.join('');
}

const MISSING = written(`
def missing(owner, key, factory):
    owner[key] = value = factory()
    return value
`).get('missing')!;

function valueAt(dict: Dict, key: Value): Value {
  const { kind, factory } = dict;
  if (kind !== 'Counter' && factory === null) return entryOf(dict, key).value;
  const entry = dict.entries.get(keyOf(key));
  if (entry || kind === 'Counter') return entry ? entry.value : 0;
  throw new Detour(MISSING, [dict, key, factory]);
}

function pick(row: Value[], positions: Range): Value[] {
  const { start, step, length } = positions;
  if (step !== 1) return itemsOf(positions).map((i) => row[i as number]);
  chargeItems(length);
  return row.slice(Number(start), Number(start) + length);
}

export function getItem(owner: Value, index: Value): Value {
  if (typeof owner === 'string') return substring(owner, index);
  if (owner instanceof Dict) return valueAt(owner, index);
  if (owner instanceof Deque) return owner.at(positionIn(owner.length, index));
  const row = rowOf(owner);
  if (!row && !(owner instanceof Range)) throw mismatch(`${typeName(owner)} cannot be indexed`, owner);
  if (!(index instanceof Slice)) {
    const i = positionIn(lengthOf(owner), index);
    return row ? row[i] : rangeItem(owner as Range, i);
  }
  const picked = positionsOf(lengthOf(owner), index);
  if (owner instanceof Range)
    return new Range(
      rangeItem(owner, Number(picked.start)),
      calculate('*', owner.step, picked.step),
      picked.length,
    );
  const items = pick(row!, picked);
  return owner instanceof Tuple ? new Tuple(items) : items;
}

export function refill(list: Value[], items: Value[]): null {
  checkSize(items.length);
  rewriting(list, 0);
  list.length = 0;
  for (const item of items) list.push(item);
  return null;
}

/** The least that an entry really takes. */
const WORDS_AN_ENTRY = 12;

/** For a key that it lacks. */
export function addEntry({ entries }: Dict, key: Key, index: Value, value: Value): void {
  checkRoom(WORDS_AN_ENTRY * entries.size);
  entries.add(key, new Entry(index, value));
}

/** `key` is that of `index`. */
export function store(dict: Dict, key: Key, index: Value, value: Value): void {
  const entry = dict.entries.get(key);
  if (entry === undefined) addEntry(dict, key, index, value);
  else entry.value = value;
}

export function setItem(owner: Value, index: Value, value: Value): void {
  if (owner instanceof Dict) store(owner, keyOf(index), index, value);
  else if (owner instanceof Deque) owner.set(positionIn(owner.length, index), value);
  else if (!Array.isArray(owner))
    throw new Raised('TypeError', `the items of ${typeName(owner)} cannot be assigned`);
  else if (!(index instanceof Slice)) {
    const i = positionIn(owner.length, index);
    rewriting(owner, i);
    owner[i] = value;
  } else {
    charge(owner.length);
    const [picked, items] = [positionsOf(owner.length, index), itemsOf(value)];
    const start = Number(picked.start);
    rewriting(owner, 0);
    if (picked.step === 1)
      refill(owner, owner.slice(0, start).concat(items, owner.slice(start + picked.length)));
    else if (items.length !== picked.length)
      throw new Raised('ValueError', `this slice needs ${picked.length} items`);
    else items.forEach((item, i) => (owner[rangeItem(picked, i) as number] = item));
  }
}

export function deleteItem(owner: Value, index: Value): null {
  if (owner instanceof Dict)
    owner.entries.delete(keyOf(isCounter(owner) ? index : entryOf(owner, index).key));
  else if (owner instanceof Deque) owner.refill(itemsOf(owner).toSpliced(positionIn(owner.length, index), 1));
  else if (!Array.isArray(owner))
    throw new Raised('TypeError', `the items of ${typeName(owner)} cannot be deleted`);
  else if (index instanceof Slice) {
    charge(owner.length);
    const gone = new Set(itemsOf(positionsOf(owner.length, index)));
    refill(
      owner,
      owner.filter((_, i) => !gone.has(i)),
    );
  } else takeAt(owner, positionIn(owner.length, index));
  return null;
}

export function takeAt(list: Value[], i: number): Value {
  rewriting(list, i);
  if (i === list.length - 1) return list.pop()!;
  charge((list.length - i) >> 6);
  return list.splice(i, 1)[0];
}

export function extend(list: Value[], source: Value): null {
  const items = itemsOf(source);
  checkSize(list.length + items.length);
  for (const item of items) list.push(item);
  return null;
}

/** An engine's own `concat` is slow to start. */
export function concatenation(left: Value[], right: Value[]): Value[] {
  if (left.length + right.length > 32) return left.concat(right);
  const items = Array<Value>(left.length + right.length);
  for (let i = 0; i < left.length; i++) items[i] = left[i];
  for (let i = 0; i < right.length; i++) items[left.length + i] = right[i];
  return items;
}

export function repeat(row: Value[], times: Value): Value[] {
  const length = row.length === 0 ? 0 : row.length * Math.max(0, Number(integer(times)));
  chargeItems(length);
  const items: Value[] = Array(length).fill(row[0]);
  if (row.length > 1) for (let i = 0; i < length; i++) items[i] = row[i % row.length];
  return items;
}

/** A set as something to look up. Python looks a set up by its frozen copy. */
export const probeOf = (item: Value) => keyOf(item instanceof PySet ? new PySet(item.members, true) : item);

/** Where a number is among numbers and None, or the length if it is not. Undefined if something else comes first. */
function placeOfNumber(row: readonly Value[], n: number): number | undefined {
  for (let i = 0; i < row.length; i++) {
    const other = row[i];
    if (other === n) return i;
    if (typeof other !== 'number' && other !== null) return undefined;
  }
  return row.length;
}

export function contains(owner: Value, item: Value): boolean {
  if (owner instanceof PySet) return owner.members.has(probeOf(item));
  if (owner instanceof Dict) return owner.entries.has(keyOf(item));
  if (owner instanceof DictView && owner.part === 'keys') return contains(owner.dict, item);
  if (typeof owner === 'string') return (chargeSearch(owner, string(item)), owner.includes(string(item)));
  if (owner instanceof Range) {
    if (!isInteger(item)) return false;
    const offset = calculate('-', integer(item), owner.start);
    const i = calculate('//', offset, owner.step);
    return calculate('%', offset, owner.step) === 0 && i >= 0 && i < lengthOf(owner);
  }
  const row = rowOf(owner);
  const place = row && typeof item === 'number' ? placeOfNumber(row, item) : undefined;
  if (place === undefined) return someItem(owner, (other) => equal(other, item));
  // As on a walk, only the first step can be waited for.
  charge(1);
  charge(place);
  return place < row!.length;
}

export function addMember(set: PySet, item: Value): null {
  set.members.add(keyOf(item), item);
  return null;
}

export function setOf(items: readonly Value[], frozen = false): PySet {
  const members = new Members<Value>();
  members.fill(items, keyOf);
  return new PySet(members, frozen);
}

/** A range has no repeats, so one that is too long for a set is refused before it is spelled out. */
export function setFrom(source: Value, frozen = false): PySet {
  if (source instanceof Range && WORDS_A_MEMBER * source.length > MOST_WORDS) {
    chargeItems(source.length);
    checkRoom(Infinity);
  }
  return setOf(rowIn(source), frozen);
}

export const asSet = (value: Value): PySet => (value instanceof PySet ? value : setFrom(value));

/** Views of keys and items take part in the operations of sets. */
export const isSetLike = (value: Value) => value instanceof DictView && value.part !== 'values';

/** Changes `set` by a set operator, at a step for each member of `other` (for `&`, of `set`). */
export function mergeInto(set: PySet, operator: string, other: PySet): PySet {
  const { members } = set;
  charge(operator === '&' ? members.size : other.members.size);
  if (operator === '&') for (const key of members.beyond(other.members)) members.delete(key);
  else if (operator === '-') members.subtract(other.members);
  else {
    const [keys, values] = [other.members.keys(), other.members.values()];
    for (let i = 0; i < keys.length; i++)
      if (operator === '|' || !members.delete(keys[i])) members.add(keys[i], values[i]);
  }
  return set;
}

export function copySet(set: PySet): PySet {
  charge(set.members.size);
  return new PySet(set.members.copy(), set.frozen);
}

export function updateDict(dict: Dict, source: Value): Dict {
  for (const item of itemsOf(source instanceof Dict ? new DictView(source, 'items') : source)) {
    const entry = itemsOf(item);
    if (entry.length !== 2) throw new Raised('ValueError', 'a dict is made from pairs');
    setItem(dict, entry[0], entry[1]);
  }
  return dict;
}

export function countIn(source: Value, item: Value): number {
  const row = rowIn(source);
  let count = 0;
  for (let i = 0; i < row.length; i++) {
    const other = row[i];
    if (typeof other === 'number' && typeof item === 'number' ? other === item : equal(other, item)) count++;
  }
  return count;
}

export function indexOf(row: Value[], [item, ...bounds]: Value[]): number {
  const { start, length } = positionsOf(row.length, new Slice(bounds));
  for (let i = Number(start); i < Number(start) + length; i++) {
    charge(1);
    if (equal(row[i], item)) return i;
  }
  throw new Raised('ValueError', `${shown(item)} is not among the items`);
}

export const copyDict = (dict: Dict) => updateDict(new Dict(new Entries(), dict.kind, dict.factory), dict);
