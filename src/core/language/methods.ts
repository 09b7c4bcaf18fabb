import { Fault } from '../errors';
import { bitLength } from '../numbers';
import {
  addMember,
  asSet,
  copySet,
  entryOf,
  extend,
  mergeInto,
  positionIn,
  positionsOf,
  probeOf,
  refill,
  setItem,
  takeAt,
  updateDict,
} from './collections';
import { equal, sortedBy, subset } from './comparison';
import { absolute, blocks } from './integers';
import { itemsOf, membersOf } from './iterators';
import { placeKeywords } from './keywords';
import { charge, checkSize } from './meter';
import { Raised } from './raised';
import { STRING } from './string-methods';
import {
  Dict,
  integer,
  isInteger,
  keyOf,
  Native,
  PySet,
  shown,
  Slice,
  Tuple,
  typeName,
  DictView,
} from './values';
import type { Methods, Value } from './values';

function indexOf(row: Value[], [item, ...bounds]: Value[]): number {
  const { start, length } = positionsOf(row.length, new Slice(bounds));
  for (let i = Number(start); i < Number(start) + length; i++) {
    charge(1);
    if (equal(row[i], item)) return i;
  }
  throw new Raised('ValueError', `${shown(item)} is not among the items`);
}

const ROW: Methods<Value[]> = {
  count: [1, 1, (row, [item]) => itemsOf(row).filter((other) => equal(other, item)).length],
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
      list.splice(Number(integer(index)), 0, item);
      return null;
    },
  ],
  pop: [0, 1, (list, [index = -1]) => takeAt(list, positionIn(list.length, index))],
  remove: [1, 1, (list, args) => (takeAt(list, indexOf(list, args)), null)],
  reverse: [0, 0, (list) => (charge(list.length), list.reverse(), null)],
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
  update: [0, Infinity, merging('|')],
};

const DICT: Methods<Dict> = {
  clear: [0, 0, (dict) => (dict.entries.clear(), null)],
  copy: [0, 0, (dict) => updateDict(new Dict(), dict)],
  get: [1, 2, (dict, [key, fallback = null]) => (dict.entries.get(keyOf(key)) ?? [key, fallback])[1]],
  items: [0, 0, (dict) => new DictView(dict, 'items')],
  keys: [0, 0, (dict) => new DictView(dict, 'keys')],
  pop: [
    1,
    2,
    (dict, [key, fallback]) => {
      if (fallback !== undefined && !dict.entries.has(keyOf(key))) return fallback;
      const [, value] = entryOf(dict, key);
      dict.entries.delete(keyOf(key));
      return value;
    },
  ],
  setdefault: [
    1,
    2,
    (dict, [key, fallback = null]) => {
      if (!dict.entries.has(keyOf(key))) setItem(dict, key, fallback);
      return entryOf(dict, key)[1];
    },
  ],
  update: [1, 1, (dict, [source]) => (updateDict(dict, source), null)],
  values: [0, 0, (dict) => new DictView(dict, 'values')],
};

const INTEGER: Methods<Value> = {
  bit_count: [
    0,
    0,
    (n) => (charge(8 * blocks(integer(n))), absolute(integer(n)).toString(2).replaceAll('0', '').length),
  ],
  bit_length: [0, 0, (n) => (charge(blocks(integer(n))), bitLength(integer(n)))],
};

function tableOf(owner: Value): Methods<never> | undefined {
  if (Array.isArray(owner)) return LIST;
  if (owner instanceof PySet) return owner.frozen ? FROZEN : SET;
  if (owner instanceof Dict) return DICT;
  if (owner instanceof Tuple) return ROW;
  if (typeof owner === 'string') return STRING;
  return isInteger(owner) ? INTEGER : undefined;
}

function method(name: string): Native {
  return new Native(
    name,
    1,
    Infinity,
    (args, _, named) => {
      const owner = args.shift()!;
      const found = tableOf(owner)?.[name];
      if (!found) throw new Fault(`${typeName(owner)} has no method .${name}() in the subset`);
      const rest = placeKeywords(`.${name}`, found[3] ?? '', found[0], args, named);
      if (args.length < found[0] || args.length > found[1])
        throw new Raised('TypeError', `wrong number of arguments for .${name}()`);
      return found[2]((owner instanceof Tuple ? owner.items : owner) as never, args, rest);
    },
    '**',
  );
}

export const METHODS = new Map(
  [LIST, SET, DICT, INTEGER, STRING].flatMap(Object.keys).map((name) => [name, method(name)]),
);
