import { Fault } from '../errors';
import { listed, numeral } from '../notation';
import { hashable } from '../numbers';
import type { Nat } from '../numbers';
import { Entries, Members } from './keyed';
import type { Key } from './keyed';
import { Raised } from './raised';
import type { Routine } from './routine';
import { charge, checkDepth, strain, strainDecimal } from './meter';
import { chargeReading, quoted } from './strings/strings';

export type Value =
  | Nat
  | boolean
  | string
  | null
  | Value[]
  | Tuple
  | PySet
  | Dict
  | DictView
  | Deque
  | Range
  | Slice
  | Iter
  | Closure
  | Native
  | Composite
  | Cell
  | Entry;

export class Tuple {
  constructor(readonly items: Value[]) {}
}

export class NamedTuple extends Tuple {
  constructor(
    items: Value[],
    readonly shape: Shape,
  ) {
    super(items);
  }
}

export class PySet {
  constructor(
    readonly members = new Members<Value>(),
    readonly frozen = false,
  ) {}
}

/** A key of a dict, as it was first given, and its value. */
export class Entry {
  constructor(
    public key: Value,
    public value: Value,
  ) {}
}

export class Dict {
  constructor(
    readonly entries = new Entries<Entry>(),
    readonly kind: 'dict' | 'Counter' | 'defaultdict' | 'OrderedDict' = 'dict',
    /** What makes the missing values of a defaultdict. */
    public factory: Value = null,
    /** Counts the keys moved within an OrderedDict, so that a loop can notice one. */
    public moves = 0,
  ) {}
}

export class DictView {
  constructor(
    readonly dict: Dict,
    readonly part: 'keys' | 'values' | 'items',
  ) {}
}

/** A row that grows and shrinks at both ends in constant time, on average. */
export class Deque {
  private head = 0;

  /** The items are the slots from `head` on. */
  constructor(
    public slots: Value[],
    readonly maxlen = Infinity,
    /** Counts the changes of length, so that a loop can notice one. */
    public changes = 0,
  ) {}

  get length(): number {
    return this.slots.length - this.head;
  }

  at(i: number): Value {
    return this.slots[this.head + i];
  }

  set(i: number, item: Value): void {
    this.slots[this.head + i] = item;
  }

  items(): Value[] {
    return this.slots.slice(this.head);
  }

  refill(items: Value[]): null {
    [this.slots, this.head] = [items, 0];
    this.changes++;
    return null;
  }

  add(item: Value, left: boolean): void {
    this.changes++;
    if (left && this.head === 0) {
      this.head = (this.length >> 1) + 1;
      this.slots = Array<Value>(this.head).fill(null).concat(this.slots);
    }
    if (left) this.slots[--this.head] = item;
    else this.slots.push(item);
    if (this.length > this.maxlen) this.take(!left);
  }

  take(left: boolean): Value {
    this.changes++;
    const item = left ? this.at(0) : this.slots.pop()!;
    if (left) this.slots[this.head++] = null;
    if (this.head > 2 * this.length + 8) this.refill(this.items());
    return item;
  }
}

export class Range {
  constructor(
    readonly start: Nat,
    readonly step: Nat,
    readonly length: number,
    /** As it was written, for `repr`. A slice of a range has none. */
    readonly stop?: Nat,
  ) {}
}

export class Slice {
  constructor(readonly bounds: Value[]) {}
}

export abstract class Iter {
  /** The next item, or undefined at the end. */
  abstract next(): Value | undefined;
  /** The next item, if taking it costs only the turn of a loop and cannot fail. Otherwise nothing changes. */
  quick(): Value | undefined {
    return undefined;
  }
  /** The same, if the item is a row of two. They go to `into[at]` and the next place, and no tuple is made. */
  quickPair(_into: Value[], _at: number): boolean {
    return false;
  }
  /** How many items are left, so that draining can be paid for first. */
  abstract left(): number;
  /** What it keeps alive. */
  abstract holds(): Value[];
}

/** A value that the rest of the language only keeps and passes on. */
export abstract class Composite {
  /** What messages call it. */
  abstract readonly label: string;
  abstract readonly parts: Value[];
}

export class Cell {
  constructor(public value: Value | undefined) {}
}

export class Closure {
  constructor(
    readonly routine: Routine,
    /** Its default arguments, then its cells. */
    readonly captured: Value[],
  ) {}
}

/** Keyword arguments, in the order written. */
export type Named = ReadonlyMap<string, Value>;

export const UNNAMED: Named = new Map();

/** A built-in. It may return a generator of requests to the driver; `host` is whatever the thread was given. */
export class Native {
  constructor(
    readonly name: string,
    readonly least: number,
    readonly most: number,
    readonly run: (args: Value[], host: never, named: Named) => Value | Generator<unknown, Value, void>,
    /** The keywords that it takes, as `placeKeywords` reads them. */
    readonly keywords = '',
  ) {}
}

/** The type that `namedtuple` makes. */
export class Shape extends Native {
  constructor(
    name: string,
    readonly fields: string[],
    make: Native['run'],
  ) {
    super(name, 0, fields.length, make, '**');
  }
}

/** A method with its owner, as in `add = seen.add`. */
export class Bound extends Native {
  constructor(
    readonly method: Native,
    readonly owner: Value,
  ) {
    super(
      `.${method.name}`,
      0,
      Infinity,
      (args, host, named) => method.run([owner, ...args], host, named),
      '**',
    );
  }
}

export const isCallable = (value: Value) => value instanceof Closure || value instanceof Native;

export const isCounter = (value: Value): value is Dict & { kind: 'Counter' } =>
  value instanceof Dict && value.kind === 'Counter';

export type NativeTable = Record<
  string,
  [least: number, most: number, run: Native['run'], keywords?: string]
>;

export type Methods<Owner> = Record<
  string,
  [least: number, most: number, run: (owner: Owner, args: Value[], named: Named) => Value, keywords?: string]
>;

export const natives = (table: NativeTable): Map<string, Native> =>
  new Map(Object.entries(table).map(([name, parts]) => [name, new Native(name, ...parts)]));

export const isInteger = (value: Value): value is Nat | boolean =>
  typeof value !== 'object' && typeof value !== 'string';

export function typeName(value: Value): string {
  if (value === null) return 'None';
  if (isInteger(value)) return typeof value === 'boolean' ? 'a bool' : 'an int';
  if (typeof value === 'string') return 'a string';
  if (Array.isArray(value)) return 'a list';
  if (value instanceof Tuple) return 'a tuple';
  if (value instanceof PySet) return value.frozen ? 'a frozenset' : 'a set';
  if (value instanceof Dict) return value.kind === 'OrderedDict' ? 'an OrderedDict' : `a ${value.kind}`;
  if (value instanceof Deque) return 'a deque';
  if (value instanceof DictView) return `a view of a dict's ${value.part}`;
  if (value instanceof Range) return 'a range';
  if (value instanceof Slice) return 'a slice';
  if (value instanceof Composite) return value.label;
  return value instanceof Iter ? 'an iterator' : 'a function';
}

/** An operator has met values that it does not take. On views, types and `cmp_to_key`'s keys, CPython might go on. */
export function mismatch(message: string, ...operands: Value[]): Fault {
  const doubtful = operands.some(
    (value) => value instanceof DictView || value instanceof Native || value instanceof Composite,
  );
  return doubtful ? new Fault(message) : new Raised('TypeError', message);
}

export function integer(value: Value): Nat {
  if (!isInteger(value)) throw new Raised('TypeError', `an integer is needed here, not ${typeName(value)}`);
  return typeof value === 'boolean' ? Number(value) : value;
}

export function string(value: Value): string {
  if (typeof value !== 'string')
    throw new Raised('TypeError', `a string is needed here, not ${typeName(value)}`);
  return value;
}

/** The items of a list or tuple. */
export const rowOf = (value: Value): Value[] | undefined =>
  Array.isArray(value) ? value : value instanceof Tuple ? value.items : undefined;

export function sizeOf(value: Value): number | undefined {
  if (value instanceof PySet) return value.members.size;
  if (value instanceof Dict) return value.entries.size;
  if (value instanceof DictView) return value.dict.entries.size;
  return value instanceof Range || value instanceof Deque ? value.length : rowOf(value)?.length;
}

export const truth = (value: Value): boolean =>
  value === null || typeof value !== 'object' ? Boolean(value) : sizeOf(value) !== 0;

/** Short of the longest string that every engine can make. */
const LONGEST_KEY = 2 ** 28;

/** A string is its own key, unless it begins like another: with a zero, `#`, `(`, `N` or `{`. */
function keyOfString(text: string): string {
  const first = text.charCodeAt(0);
  return first === 0 || first === 35 || first === 40 || first === 78 || first === 123 ? `\0${text}` : text;
}

export function keyOf(value: Value, depth = 0): Key {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return (chargeReading(value.length), keyOfString(value));
  if (typeof value === 'boolean') return Number(value);
  if (value === null) return 'N';
  if (typeof value !== 'bigint') return keyOfWhole(value, depth);
  const key = hashable(value) as string;
  strain(key.length >> 2);
  return key;
}

const [SPAN, HALF_SPAN] = [2 ** 26, 2 ** 25];

const isCoordinate = (value: Value): value is number | boolean =>
  typeof value === 'number' ? Math.abs(value) < HALF_SPAN : typeof value === 'boolean';

/** Pairs of small integers are common keys, and strings are slow to make and hash. Theirs is a negative fraction. */
export function keyOfPair(value: Value): number | undefined {
  if (!(value instanceof Tuple) || value.items.length !== 2) return undefined;
  const a = value.items[0];
  const b = value.items[1];
  if (!isCoordinate(a) || !isCoordinate(b)) return undefined;
  return -((Number(a) + HALF_SPAN) * SPAN + Number(b) + HALF_SPAN) - 0.5;
}

/** A key as a part of another. */
function spelling(key: Key): string {
  if (typeof key === 'number' && !Number.isInteger(key)) {
    const place = -key - 0.5;
    return `(${Math.floor(place / SPAN) - HALF_SPAN},${(place % SPAN) - HALF_SPAN})`;
  }
  if (typeof key !== 'string') return String(key);
  if (key[0] === '\0') return `${key.length - 1}'${key.slice(1)}`;
  return keyOfString(key) === key ? `${key.length}'${key}` : key;
}

function keyOfWhole(value: Value, depth: number): Key {
  checkDepth(depth);
  const pair = keyOfPair(value);
  return pair === undefined ? spelledKey(value, depth) : (charge(2), pair);
}

function spelledKey(value: Value, depth: number): string {
  let length = 0;
  const spell = (key: Key) => {
    const text = spelling(key);
    charge(text.length >> 7);
    if ((length += text.length) > LONGEST_KEY)
      throw new Fault('this is too large for a member or a key', true);
    return text;
  };
  if (value instanceof Tuple) {
    charge(value.items.length);
    return `(${value.items.map((item) => spell(keyOf(item, depth + 1)))})`;
  }
  if (value instanceof PySet && value.frozen) {
    charge(value.members.size);
    return `{${value.members.keys().map(spell).sort()}}`;
  }
  const refusal = `${typeName(value)} cannot be a member of a set or a key of a dict`;
  const changeable =
    Array.isArray(value) || value instanceof PySet || value instanceof Deque || value instanceof Dict;
  throw changeable ? new Raised('TypeError', refusal) : new Fault(refusal);
}

/** A value in a message. */
export function shown(value: Value): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (isInteger(value)) return (strainDecimal(value), numeral(value));
  if (typeof value === 'string') return quoted(value.slice(0, 82).replace(/(?<=^.{40}).+/su, '…'));
  if (!Array.isArray(value)) return typeName(value);
  return `[${listed(value.length, (i) => (Array.isArray(value[i]) ? '[…]' : shown(value[i])))}]`;
}
