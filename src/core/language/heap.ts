import { blocks } from './integers';
import { WORDS_A_MEMBER } from './keyed';
import { charge, checkRoom } from './meter';
import { weightOf } from './strings/strings';
import {
  Bound,
  Cell,
  Closure,
  Composite,
  Deque,
  Dict,
  DictView,
  Entry,
  Iter,
  keyOfPair,
  NamedTuple,
  PySet,
  sizeOf,
  Tuple,
} from './values';
import type { Value } from './values';

function partsOf(value: Value): (Value | undefined)[] {
  if (Array.isArray(value)) return value;
  if (value instanceof Tuple) return value.items;
  if (value instanceof PySet) return value.members.others();
  if (value instanceof Dict) return [...value.entries.values(), value.factory];
  if (value instanceof Entry) return [value.key, value.value];
  if (value instanceof Deque) return value.slots;
  if (value instanceof Bound) return [value.owner];
  if (value instanceof DictView) return [value.dict];
  if (value instanceof Closure) return value.captured;
  if (value instanceof Composite) return value.parts;
  if (value instanceof Cell) return [value.value];
  return value instanceof Iter ? value.holds() : [];
}

/** The words of a long number or a string. Anything with parts joins `seen`, and is weighed in its turn. */
function reach(part: Value | undefined, seen: Set<Value>): number {
  if (typeof part === 'number') return 0;
  if (typeof part === 'bigint') return 4 + 12 * blocks(part);
  if (typeof part === 'string') return weightOf(part);
  if (typeof part === 'object' && part !== null) seen.add(part);
  return 0;
}

function reachAll(parts: (Value | undefined)[], seen: Set<Value>): number {
  let words = 0;
  for (let i = 0; i < parts.length; i++) if (typeof parts[i] !== 'number') words += reach(parts[i], seen);
  return words;
}

/** For the books, a pair that is a key is taken to be the dict's own. Remembering each would take most of the time. */
const WORDS_A_PAIR = 14;

/** Estimates the words that a program keeps alive, and fails past the limit. With `enough`, it is for the books: it stops there, never fails, and takes sets as they are kept. */
export function weigh(roots: (Value | undefined)[], enough?: number): number {
  const seen = new Set<Value>([roots as Value[]]);
  let [words, entries] = [0, 0];
  for (const holder of seen) {
    if (words + (sizeOf(holder) ?? 0) > enough!) return enough!;
    if (holder instanceof Dict) {
      // No other dict has these entries, so they need not be remembered.
      const own = holder.entries.values();
      words += 29 + 19 * own.length + reach(holder.factory, seen);
      entries += own.length;
      for (let i = 0; i < own.length; i++) {
        const { key, value } = own[i];
        const isOwnPair = enough !== undefined && keyOfPair(key) !== undefined;
        words += (isOwnPair ? WORDS_A_PAIR : reach(key, seen)) + reach(value, seen);
      }
    } else {
      const parts = partsOf(holder);
      if (holder instanceof PySet)
        words += 24 + (enough === undefined ? WORDS_A_MEMBER * holder.members.size : holder.members.words);
      else words += 12 + parts.length;
      words += reachAll(parts, seen);
    }
    if (enough === undefined) checkRoom(words + 12 * (seen.size + entries));
  }
  return words;
}

/** Whether the roots may hold any of those lists. After looking at `most` parts, it says that they may. */
export function mayHold(roots: (Value | undefined)[], lists: Value[], most: number): boolean {
  const seen = new Set<Value>([roots as Value[]]);
  let left = most;
  for (const holder of seen) {
    // Nothing changeable can be in a set.
    if (holder instanceof PySet) continue;
    if (lists.includes(holder) || (left -= 8 + (sizeOf(holder) ?? 0)) < 0) return true;
    for (const part of partsOf(holder)) if (typeof part === 'object' && part !== null) seen.add(part);
  }
  return false;
}

/** These keep all their state in fields, and none in JavaScript closures. */
const byFields = (value: Value): value is Iter | Composite =>
  value instanceof Iter || value instanceof Composite;

/** A copy that shares nothing changeable with the original but what is `shared`, and keeps the sharing within it. */
export function duplicate<T extends Value | undefined>(root: T, shared?: (part: Value) => boolean): T {
  const copies = new Map<Value, Value>();
  const shell = (value: Value): Value => {
    if (value === null || typeof value !== 'object' || shared?.(value)) return value;
    if (copies.has(value)) return copies.get(value)!;
    let copy: Value = value;
    if (Array.isArray(value)) copy = value.slice();
    else if (value instanceof NamedTuple) copy = new NamedTuple(value.items.slice(), value.shape);
    else if (value instanceof Deque) copy = new Deque(value.items(), value.maxlen, value.changes);
    else if (value instanceof Bound) copy = new Bound(value.method, shell(value.owner));
    else if (value instanceof Tuple) copy = new Tuple(value.items.slice());
    else if (value instanceof PySet) copy = new PySet(value.members.copy(), value.frozen);
    else if (value instanceof Dict)
      copy = new Dict(value.entries.copy(), value.kind, value.factory, value.moves);
    else if (value instanceof DictView) copy = new DictView(shell(value.dict) as Dict, value.part);
    else if (value instanceof Closure) copy = new Closure(value.routine, value.captured.slice());
    else if (value instanceof Entry) copy = new Entry(value.key, value.value);
    else if (value instanceof Cell) copy = new Cell(value.value);
    else if (byFields(value)) copy = Object.assign(Object.create(Object.getPrototypeOf(value)), value);
    copies.set(value, copy);
    return copy;
  };
  const result = shell(root!);
  for (const copy of copies.values()) {
    if (copy instanceof PySet) charge(copy.members.size);
    else if (byFields(copy)) {
      charge(1);
      for (const [field, part] of Object.entries(copy)) Object.assign(copy, { [field]: shell(part) });
    } else if (copy instanceof Cell) copy.value = shell(copy.value!);
    else if (copy instanceof Entry) {
      charge(2);
      copy.key = shell(copy.key);
      copy.value = shell(copy.value);
    } else if (copy instanceof Dict) {
      copy.factory = shell(copy.factory);
      for (const [key, entry] of copy.entries) copy.entries.set(key, shell(entry) as Entry);
    } else if (!(copy instanceof DictView || copy instanceof Bound)) {
      const parts = partsOf(copy);
      charge(parts.length);
      parts.forEach((part, i) => (parts[i] = shell(part!)));
    }
  }
  return result as T;
}
