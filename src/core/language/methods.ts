import { Fault } from '../errors';
import { plural } from '../notation';
import { bitLength } from '../numbers';
import type { Nat } from '../numbers';
import {
  addMember,
  asSet,
  contains,
  copyDict,
  countIn,
  copySet,
  entryOf,
  extend,
  indexOf,
  mergeInto,
  positionIn,
  probeOf,
  refill,
  setItem,
  takeAt,
} from './collections';
import { sortedBy, subset } from './comparison';
import { filledDict } from './modules/containers';
import { COUNTER } from './modules/counters';
import { DEQUE } from './modules/deque-methods';
import { absolute, blocks, calculate } from './integers';
import { itemsOf, membersOf } from './iterators';
import { placeKeywords } from './keywords';
import { charge, checkSize, strain } from './meter';
import { NAMED_TUPLE } from './modules/named-tuples';
import { ORDERED, popItem } from './modules/ordered-dicts';
import { Raised } from './raised';
import { rewriting } from './rewrites';
import { STRING } from './strings/string-methods';
import { isInstance, isType } from './types';
import {
  Deque,
  Dict,
  DictView,
  integer,
  isInteger,
  keyOf,
  NamedTuple,
  Native,
  PySet,
  Range,
  rowOf,
  Shape,
  shown,
  Tuple,
  typeName,
  UNNAMED,
} from './values';
import type { Methods, Value } from './values';

const ROW: Methods<Value[]> = {
  count: [1, 1, (row, [item]) => countIn(row, item)],
  index: [1, 3, indexOf],
};

const LIST: Methods<Value[]> = {
  ...ROW,
  append: [1, 1, (list, [item]) => (checkSize(list.length + 1), list.push(item), null)],
  clear: [0, 0, (list) => refill(list, [])],
  copy: [0, 0, itemsOf],
  extend: [1, 1, (list, [source]) => extend(list, source)],
  insert: [
    2,
    2,
    (list, [index, item]) => {
      charge(list.length >> 6);
      const i = Number(integer(index));
      rewriting(list, i < 0 ? Math.max(0, i + list.length) : i);
      list.splice(i, 0, item);
      return null;
    },
  ],
  pop: [0, 1, (list, [index = -1]) => takeAt(list, positionIn(list.length, index))],
  remove: [1, 1, (list, args) => (takeAt(list, indexOf(list, args)), null)],
  reverse: [0, 0, (list) => (charge(list.length), rewriting(list, 0), list.reverse(), null)],
  sort: [0, 0, (list) => refill(list, sortedBy(list, list, false))],
};

const merge = (set: PySet, operator: string, others: Value[]) =>
  others.map(asSet).reduce((into, other) => mergeInto(into, operator, other), set);
const merged = (operator: string) => (set: PySet, others: Value[]) => merge(copySet(set), operator, others);
const merging = (operator: string) => (set: PySet, others: Value[]) => (merge(set, operator, others), null);

const FROZEN: Methods<PySet> = {
  copy: [0, 0, copySet],
  difference: [0, Infinity, merged('-')],
  intersection: [0, Infinity, merged('&')],
  isdisjoint: [1, 1, (set, others) => merged('&')(set, others).members.size === 0],
  issubset: [1, 1, (set, [other]) => subset(set, asSet(other))],
  issuperset: [1, 1, (set, [other]) => subset(asSet(other), set)],
  symmetric_difference: [1, 1, merged('^')],
  union: [0, Infinity, merged('|')],
};

function removeMember(set: PySet, item: Value | undefined): Value {
  if (item === undefined) throw new Raised('KeyError', 'pop from an empty set');
  if (!set.members.delete(probeOf(item)))
    throw new Raised('KeyError', `${shown(item)} is not in the set`, [item]);
  return item;
}

const SET: Methods<PySet> = {
  ...FROZEN,
  add: [1, 1, (set, [item]) => addMember(set, item)],
  clear: [0, 0, (set) => (set.members.clear(), null)],
  difference_update: [0, Infinity, merging('-')],
  discard: [1, 1, (set, [item]) => (set.members.delete(probeOf(item)), null)],
  intersection_update: [0, Infinity, merging('&')],
  pop: [0, 0, (set) => removeMember(set, membersOf(set)[0])],
  remove: [1, 1, (set, [item]) => (removeMember(set, item), null)],
  symmetric_difference_update: [1, 1, merging('^')],
  update: [0, Infinity, merging('|')],
};

const DICT: Methods<Dict> = {
  clear: [0, 0, (dict) => (dict.entries.clear(), null)],
  copy: [0, 0, copyDict],
  get: [1, 2, (dict, [key, fallback = null]) => (dict.entries.get(keyOf(key)) ?? { value: fallback }).value],
  items: [0, 0, (dict) => new DictView(dict, 'items')],
  keys: [0, 0, (dict) => new DictView(dict, 'keys')],
  pop: [
    1,
    2,
    (dict, [key, fallback]) => {
      if (fallback !== undefined && !dict.entries.has(keyOf(key))) return fallback;
      const { value } = entryOf(dict, key);
      dict.entries.delete(keyOf(key));
      return value;
    },
  ],
  popitem: [0, 0, (dict) => popItem(dict, true)],
  setdefault: [
    1,
    2,
    (dict, [key, fallback = null]) => {
      if (!dict.entries.has(keyOf(key))) setItem(dict, key, fallback);
      return entryOf(dict, key).value;
    },
  ],
  update: [0, 1, (dict, [source], named) => (filledDict(dict, source, named), null), '**'],
  values: [0, 0, (dict) => new DictView(dict, 'values')],
};

/** By the character code of a hexadecimal digit. */
const ONES = new Uint8Array(128);
for (let digit = 1; digit < 16; digit++)
  ONES[digit.toString(16).charCodeAt(0)] = ONES[(digit >> 1).toString(16).charCodeAt(0)] + (digit & 1);

function bitCount(n: Nat): number {
  const digits = n.toString(16);
  strain(digits.length >> 3);
  let count = 0;
  for (let i = 0; i < digits.length; i++) count += ONES[digits.charCodeAt(i)];
  return count;
}

const INTEGER: Methods<Value> = {
  bit_count: [0, 0, (n) => (charge(8 * blocks(integer(n))), bitCount(absolute(integer(n))))],
  bit_length: [0, 0, (n) => (charge(blocks(integer(n))), bitLength(integer(n)))],
};

function placeInRange(range: Range, [item]: Value[]): Value {
  if (!contains(range, item)) throw new Raised('ValueError', `${shown(item)} is not in the range`);
  return calculate('//', calculate('-', integer(item), range.start), range.step);
}

const RANGE: Methods<Range> = {
  count: [1, 1, (range, [item]) => Number(contains(range, item))],
  index: [1, 1, placeInRange],
};

function fromKeys(type: Native, [keys, value = null]: Value[]): Dict {
  const items = itemsOf(keys);
  const dict = type.run([], undefined as never, UNNAMED) as Dict;
  for (const key of items) setItem(dict, key, value);
  return dict;
}

const DICT_TYPE: Methods<Native> = { fromkeys: [1, 2, fromKeys] };

const SHAPE: Methods<Shape> = {
  _make: [
    1,
    1,
    (shape, [source]) => {
      const items = itemsOf(source);
      if (items.length !== shape.fields.length)
        throw new Raised('TypeError', `${shape.name} has ${plural(shape.fields.length, 'field')}`);
      return new NamedTuple(items, shape);
    },
  ],
};

const DICTS = {
  dict: DICT,
  defaultdict: DICT,
  Counter: { ...DICT, ...COUNTER },
  OrderedDict: { ...DICT, ...ORDERED },
};

function tableOf(owner: Value, name: string): Methods<never> | undefined {
  if (Array.isArray(owner)) return LIST;
  if (owner instanceof PySet) return owner.frozen ? FROZEN : SET;
  if (owner instanceof Dict) return DICTS[owner.kind];
  if (owner instanceof Tuple) return owner instanceof NamedTuple && name in NAMED_TUPLE ? NAMED_TUPLE : ROW;
  if (typeof owner === 'string') return STRING;
  if (owner instanceof Deque) return DEQUE;
  if (owner instanceof Range) return RANGE;
  if (owner instanceof Shape) return SHAPE;
  if (isType(owner) && /dict$/i.test(owner.name)) return DICT_TYPE;
  return isInteger(owner) ? INTEGER : undefined;
}

export const hasMethod = (owner: Value, name: string) => tableOf(owner, name)?.[name] !== undefined;

/** Takes the owner from the arguments. In `int.bit_length(n)` it comes after its type. */
function takeOwner(args: Value[], name: string): Value {
  const first = args.shift()!;
  if (!isType(first) || hasMethod(first, name)) return first;
  if (args.length === 0 || !isInstance(args[0], first))
    throw new Raised('TypeError', `${first.name}.${name}() needs a value of that type first`);
  return args.shift()!;
}

/** Where CPython may have the method, the fault must not pass for an AttributeError. */
function lacking(owner: Value, name: string): Fault {
  const message = `${typeName(owner)} has no method .${name}()`;
  const sure = owner === null || isInteger(owner) || rowOf(owner) || owner instanceof PySet;
  return sure && name !== '_make'
    ? new Raised('AttributeError', message)
    : new Fault(`${message} in the subset`);
}

function method(name: string): Native {
  return new Native(
    name,
    1,
    Infinity,
    (args, _, named) => {
      const owner = takeOwner(args, name);
      const table = tableOf(owner, name);
      const found = table?.[name];
      if (!found) throw lacking(owner, name);
      const rest = placeKeywords(`.${name}`, found[3] ?? '', found[0], args, named);
      if (args.length < found[0] || args.length > found[1])
        throw new Raised('TypeError', `wrong number of arguments for .${name}()`);
      return found[2]((table === ROW ? (owner as Tuple).items : owner) as never, args, rest);
    },
    '**',
  );
}

export const METHODS = new Map(
  [LIST, SET, DICT, INTEGER, STRING, DEQUE, COUNTER, ORDERED, NAMED_TUPLE, SHAPE, DICT_TYPE]
    .flatMap(Object.keys)
    .map((name) => [name, method(name)]),
);
