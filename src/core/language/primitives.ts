// What the syntax itself needs: operators, displays, and the pieces that desugared code calls.
import { Fault } from '../errors';
import {
  copySet,
  deleteItem,
  extend,
  mergeInto,
  refill,
  repeat,
  setItem,
  setOf,
  updateDict,
} from './collections';
import { extremeBy, sortedBy } from './comparison';
import { formatted } from './format-spec';
import { calculate, OPERATORS } from './integers';
import type { Operator } from './integers';
import { iterate } from './iterators';
import { chargeItems } from './meter';
import { Raised } from './raised';
import { CONVERSIONS } from './repr';
import { concatenated, joined, repeated } from './strings';
import { withPercents } from './templates';
import { Dict, integer, isInteger, natives, PySet, rowOf, Slice, truth, Tuple, typeName } from './values';
import type { NativeTable, Value } from './values';

const ON_SETS = ['|', '&', '-', '^'];

export function operate(operator: Operator, a: Value, b: Value): Value {
  if (isInteger(a) && isInteger(b)) {
    const result = calculate(operator, integer(a), integer(b));
    const logical = typeof a === 'boolean' && typeof b === 'boolean' && '&|^'.includes(operator);
    return logical ? result === 1 : result;
  }
  if (typeof a === 'string') {
    if (operator === '+' && typeof b === 'string') return concatenated(a, b);
    if (operator === '*' && isInteger(b)) return repeated(a, Number(b));
    if (operator === '%') return withPercents(a, b);
  }
  const [left, right] = [rowOf(a), rowOf(b)];
  const like = (items: Value[]) => (a instanceof Tuple ? new Tuple(items) : items);
  if (operator === '+' && left && right && Array.isArray(a) === Array.isArray(b)) {
    chargeItems(left.length + right.length);
    return like(left.concat(right));
  }
  if (operator === '*' && left && isInteger(b)) return like(repeat(left, b));
  if (operator === '*' && (right || typeof b === 'string') && isInteger(a)) return operate('*', b, a);
  if (a instanceof PySet && b instanceof PySet && ON_SETS.includes(operator))
    return mergeInto(copySet(a), operator, b);
  if (operator === '|' && a instanceof Dict && b instanceof Dict)
    return updateDict(updateDict(new Dict(), a), b);
  throw new Raised('TypeError', `${operator} does not work on ${typeName(a)} and ${typeName(b)}`);
}

/** `a += b` and its kin change a list, set or dict where it stands. */
export function operateInPlace(operator: Operator, a: Value, b: Value): Value {
  if (Array.isArray(a) && operator === '+') extend(a, b);
  else if (Array.isArray(a) && operator === '*') refill(a, repeat(a, b));
  else if (a instanceof PySet && !a.frozen && b instanceof PySet && ON_SETS.includes(operator))
    mergeInto(a, operator, b);
  else if (a instanceof Dict && operator === '|') updateDict(a, b);
  else return operate(operator, a, b);
  return a;
}

const operators = (names: string[], suffix: string, run: typeof operate): NativeTable =>
  Object.fromEntries(
    names.map((name) => [name + suffix, [2, 2, ([a, b]: Value[]) => run(name as Operator, a, b)]]),
  );

const failing = (message: string): NativeTable[string] => [
  0,
  0,
  () => {
    throw new Fault(message);
  },
];

function list(value: Value): Value[] {
  if (!Array.isArray(value)) throw new Raised('AttributeError', `${typeName(value)} has no method .sort()`);
  return value;
}

export const PRIMITIVES = natives({
  ...operators([...OPERATORS], '', operate),
  ...operators(['+', '*', ...ON_SETS], '=', operateInPlace),
  'unary -': [1, 1, ([n]) => calculate('-', 0, integer(n))],
  'unary +': [1, 1, ([n]) => integer(n)],
  'unary ~': [1, 1, ([n]) => calculate('-', -1, integer(n))],
  is: [2, 2, ([a, b]) => a === b],
  'new list': [0, Infinity, (items) => items],
  'new tuple': [0, Infinity, (items) => new Tuple(items)],
  'new set': [0, Infinity, (items) => setOf(items)],
  'new slice': [3, 3, (bounds) => new Slice(bounds)],
  'new dict': [
    0,
    Infinity,
    (items) => {
      const dict = new Dict();
      for (let i = 0; i < items.length; i += 2) setItem(dict, items[i], items[i + 1]);
      return dict;
    },
  ],
  '!s': [1, 1, ([value]) => CONVERSIONS.s(value)],
  '!r': [1, 1, ([value]) => CONVERSIONS.r(value)],
  '!a': [1, 1, ([value]) => CONVERSIONS.a(value)],
  'format field': [2, 2, ([value, spec]) => formatted(value, spec as string)],
  'join fields': [0, Infinity, (parts) => joined(parts as string[])],
  iterate: [1, 1, ([source]) => iterate(source)],
  del: [2, 2, ([owner, index]) => deleteItem(owner, index)],
  'sorted by': [
    2,
    3,
    ([items, keys, reverse = false]) => sortedBy(list(items), list(keys), truth(integer(reverse))),
  ],
  'sort by': [
    2,
    3,
    ([items, keys, reverse = false]) =>
      refill(list(items), sortedBy(list(items), list(keys), truth(integer(reverse)))),
  ],
  'min by': [2, 3, ([items, keys, fallback]) => extremeBy('min', list(items), list(keys), fallback)],
  'max by': [2, 3, ([items, keys, fallback]) => extremeBy('max', list(items), list(keys), fallback)],
  'nothing next': failing('next() found nothing'),
  'failed assertion': failing('an assertion failed'),
  raise: failing('the program raised an error'),
});
