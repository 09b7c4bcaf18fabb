import { Fault } from '../errors';
import type { Nat } from '../numbers';
import { calculate } from './integers';
import type { Key, Keyed } from './keyed';
import { charge, chargeItems, checkRoom } from './meter';
import { Raised } from './raised';
import { pointsOf } from './strings/strings';
import {
  Deque,
  Dict,
  DictView,
  integer,
  isInteger,
  Iter,
  PySet,
  Range,
  rowOf,
  Tuple,
  typeName,
} from './values';
import type { Entry, Value } from './values';

function putPair(into: Value[], at: number, first: Value, second: Value): true {
  into[at] = first;
  into[at + 1] = second;
  return true;
}

/** Counts through safe integers. A shortcut steps this one itself. */
export class Counter extends Iter {
  constructor(
    public value: number,
    readonly step: number,
    public remaining: number,
  ) {
    super();
  }
  next() {
    if (this.remaining <= 0) return undefined;
    const { value } = this;
    this.remaining--;
    this.value += this.step;
    return value;
  }
  override quick() {
    return this.next();
  }
  left() {
    return this.remaining;
  }
  /** Takes all that is left. */
  rest(): Value[] {
    const items = Array<Value>(this.remaining);
    for (let i = 0; i < items.length; i++) items[i] = this.value + i * this.step;
    this.value += items.length * this.step;
    this.remaining = 0;
    return items;
  }
  holds() {
    return [];
  }
}

/** Walks a live list by position, as Python does. A shortcut steps this one itself. */
export class Walker extends Iter {
  constructor(
    public items: Value[],
    public position = 0,
    readonly step = 1,
  ) {
    super();
  }
  next() {
    if (this.left() === 0) return void (this.items = []);
    this.position += this.step;
    return this.items[this.position - this.step];
  }
  override quick() {
    const { items, position } = this;
    if (position < 0 || position >= items.length) return undefined;
    this.position += this.step;
    return items[position];
  }
  override quickPair(into: Value[], at: number) {
    const pair = this.left() > 0 ? rowOf(this.items[this.position]) : undefined;
    if (pair?.length !== 2) return false;
    this.position += this.step;
    return putPair(into, at, pair[0], pair[1]);
  }
  left() {
    if (this.position >= this.items.length) return 0;
    return this.step > 0 ? this.items.length - this.position : this.position + 1;
  }
  holds() {
    return [this.items];
  }
}

class Speller extends Iter {
  private position = 0;

  constructor(private readonly points: string | string[]) {
    super();
  }
  next() {
    return this.left() > 0 ? this.points[this.position++] : undefined;
  }
  override quick() {
    return this.next();
  }
  left() {
    return this.points.length - this.position;
  }
  holds() {
    return [this.points];
  }
}

/** Whether `quick` is sure to give an item. */
const hasNext = (source: Iter) =>
  (source instanceof Walker || source instanceof Counter || source instanceof Speller) && source.left() > 0;

/** Steps its sources together, and makes one item of theirs. A shortcut steps a plain pair itself. */
export class Combiner extends Iter {
  private readonly depth: number;
  /** Whether it makes tuples from two sources, and taking from one cannot use up the other. */
  readonly isPlainPair: boolean;

  constructor(
    readonly sources: Iter[],
    /** Without it, the item is their tuple. */
    private readonly combine?: (items: Value[]) => Value,
  ) {
    super();
    this.depth = sources.reduce((sum, source) => sum + (source instanceof Combiner ? source.depth : 1), 1);
    this.isPlainPair = !combine && sources.length === 2 && this.depth === 3 && sources[0] !== sources[1];
    if (this.depth > 100) throw new Fault('at most 100 iterators may be combined', true);
  }
  next() {
    const items = [];
    for (const source of this.sources) {
      const item = source.next();
      if (item === undefined) return undefined;
      items.push(item);
    }
    if (items.length === 0) return undefined;
    return this.combine ? this.combine(items) : new Tuple(items);
  }
  override quick() {
    const pair = [null, null];
    return this.quickPair(pair, 0) ? new Tuple(pair) : undefined;
  }
  override quickPair(into: Value[], at: number) {
    const { sources } = this;
    if (!this.isPlainPair) return false;
    const first = sources[0];
    const second = sources[1];
    if (!hasNext(first)) return false;
    const item = second.quick();
    return item !== undefined && putPair(into, at, first.quick()!, item);
  }
  left() {
    let least = this.sources.length > 0 ? Infinity : 0;
    for (const source of this.sources) least = Math.min(least, source.left());
    return least;
  }
  holds() {
    return this.sources;
  }
}

export const rangeItem = (range: Range, i: number): Nat =>
  calculate('+', range.start, calculate('*', range.step, i));

/** Sums and quotients of these are exact. */
export const isBound = (value: Value): value is number =>
  typeof value === 'number' && Math.abs(value) < 2 ** 50;

export function makeRange(start: Nat, stop: Nat, step: Nat): Range {
  if (step === 0) throw new Raised('ValueError', 'the step of a range must not be zero');
  if (isBound(start) && isBound(stop) && isBound(step))
    return new Range(start, step, Math.max(0, Math.ceil((stop - start) / step)), stop);
  const length = -Number(calculate('//', calculate('-', start, stop), step));
  return new Range(start, step, Math.min(Math.max(0, length), Number.MAX_SAFE_INTEGER), stop);
}

/** A set is walked with its integers first, ascending, and the rest in the order they came. */
export function membersOf(set: PySet): Value[] {
  chargeItems(set.members.size);
  const members = set.members.values();
  if (!set.members.others().some(isInteger)) return members;
  const integers = members.filter(isInteger).sort((a, b) => (integer(a) < integer(b) ? -1 : 1));
  return integers.length === members.length
    ? integers
    : [...integers, ...members.filter((m) => !isInteger(m))];
}

const CHANGED = 'a set or dict changed its keys during a loop over it';

/** Walks a copy of a set's or dict's items. So a loop that adds or removes keys is an error, even if the size stays. */
class KeyWalker extends Iter {
  private readonly keys: Key[];
  private readonly walker: Walker;
  private readonly movesBefore: number;
  private readonly changesBefore: number;

  constructor(
    private readonly owner: PySet | Dict,
    items: Value[],
    private readonly part?: DictView['part'],
  ) {
    super();
    const isBare = owner instanceof PySet && owner.members.others().length === 0;
    this.keys = isBare ? (items as number[]) : this.keyed.keys();
    this.walker = new Walker(items);
    this.movesBefore = this.moves;
    this.changesBefore = this.keyed.changes;
  }
  private get moves(): number {
    return this.part === undefined ? 0 : (this.owner as Dict).moves;
  }
  private get keyed(): Keyed {
    return this.part === undefined ? (this.owner as PySet).members : (this.owner as Dict).entries;
  }
  private get isSteady(): boolean {
    return this.keyed.changes === this.changesBefore;
  }
  next() {
    const { keyed, keys, walker } = this;
    const moved = this.moves !== this.movesBefore && walker.left() > 0;
    if (moved || keyed.size !== keys.length) throw new Raised('RuntimeError', CHANGED);
    // CPython may or may not notice this.
    if (walker.left() === 0 && !this.isSteady && !keys.every((key) => keyed.has(key)))
      throw new Fault(CHANGED);
    return this.shown(walker.next());
  }
  override quick() {
    return this.isSteady ? this.shown(this.walker.quick()) : undefined;
  }
  override quickPair(into: Value[], at: number) {
    const entry = this.part === 'items' && this.isSteady ? (this.walker.quick() as Entry) : undefined;
    return entry !== undefined && putPair(into, at, entry.key, entry.value);
  }
  private shown(item: Value | undefined): Value | undefined {
    const { part } = this;
    if (item === undefined || part === undefined) return item;
    const { key, value } = item as Entry;
    return part === 'items' ? new Tuple([key, value]) : part === 'keys' ? key : value;
  }
  left() {
    return this.walker.left();
  }
  holds() {
    return [this.owner, this.isSteady ? this.keys : this.walker];
  }
}

class DequeWalker extends Iter {
  private position = 0;
  private readonly changes: number;

  constructor(private readonly deque: Deque) {
    super();
    this.changes = deque.changes;
  }
  next() {
    if (this.deque.changes !== this.changes)
      throw new Raised('RuntimeError', 'a deque changed during a loop over it');
    return this.left() > 0 ? this.deque.at(this.position++) : undefined;
  }
  left() {
    return Math.max(0, this.deque.length - this.position);
  }
  holds() {
    return [this.deque];
  }
}

export function iterate(value: Value): Iter {
  const row = rowOf(value);
  if (row) return new Walker(row);
  if (value instanceof Iter) return value;
  if (typeof value === 'string') return new Speller(pointsOf(value));
  if (value instanceof Range) {
    const { start, step, length } = value;
    if (
      typeof start === 'number' &&
      typeof step === 'number' &&
      Math.abs(start) + Math.abs(step) * length < 2 ** 53
    )
      return new Counter(start, step, length);
    return new Combiner([new Counter(0, 1, length)], ([i]) => rangeItem(value, i as number));
  }
  if (value instanceof Deque) return new DequeWalker(value);
  if (value instanceof PySet) return new KeyWalker(value, membersOf(value));
  if (value instanceof Dict) return iterate(new DictView(value, 'keys'));
  if (!(value instanceof DictView)) throw new Raised('TypeError', `${typeName(value)} cannot be looped over`);
  charge(value.dict.entries.size);
  return new KeyWalker(value.dict, value.dict.entries.values(), value.part);
}

const WORDS_A_TUPLE = 12;

/** A fresh list of everything that a value yields, at one step an item. */
export function itemsOf(value: Value): Value[] {
  if (value instanceof PySet) return membersOf(value);
  const row = rowOf(value);
  if (row) {
    chargeItems(row.length);
    return row.slice();
  }
  const iterator = iterate(value);
  if (value instanceof Iter || value instanceof Range || value instanceof Deque || typeof value === 'string')
    chargeItems(iterator.left());
  if (iterator instanceof Combiner) checkRoom(WORDS_A_TUPLE * iterator.left());
  if (iterator instanceof Counter) return iterator.rest();
  const items = [];
  for (let item = iterator.next(); item !== undefined; item = iterator.next()) items.push(item);
  return items;
}

/** The same for a reader that changes nothing and runs no program: a list is not copied. */
export function rowIn(source: Value): readonly Value[] {
  const row = rowOf(source);
  if (row) chargeItems(row.length);
  return row ?? itemsOf(source);
}

/** Takes items at one step each until one passes the test. */
export function someItem(value: Value, test: (item: Value) => boolean): boolean {
  const iterator = iterate(value);
  for (;;) {
    charge(1);
    const item = iterator.next();
    if (item === undefined) return false;
    if (test(item)) return true;
  }
}
