// What the syntax itself needs: operators, displays, and the pieces that desugared code calls.
import { SPREADING } from './arguments';
import {
  asSet,
  concatenation,
  copyDict,
  copySet,
  deleteItem,
  extend,
  isSetLike,
  mergeInto,
  refill,
  repeat,
  setItem,
  setOf,
  updateDict,
} from './collections';
import { extremeBy, sortedBy } from './comparison';
import { combineCounts, combinesCounters, newCounter } from './modules/counters';
import { copyDeque, extendDeque } from './modules/deque-methods';
import { RAISING } from './exceptions';
import { formatted } from './strings/format-spec';
import { calculate, OPERATORS } from './integers';
import type { Operator } from './integers';
import { itemsOf, iterate } from './iterators';
import { Entries } from './keyed';
import { chargeItems } from './meter';
import { unlessCompared } from './ordering';
import { Raised } from './raised';
import { CONVERSIONS } from './repr';
import { rewriting } from './rewrites';
import { concatenated, joined, repeated } from './strings/strings';
import { withPercents } from './strings/templates';
import {
  Deque,
  Dict,
  integer,
  isCounter,
  isInteger,
  mismatch,
  natives,
  PySet,
  rowOf,
  Slice,
  truth,
  Tuple,
  typeName,
} from './values';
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
    return like(concatenation(left, right));
  }
  if (operator === '*' && left && isInteger(b)) return like(repeat(left, b));
  if (operator === '*' && (right || typeof b === 'string') && isInteger(a)) return operate('*', b, a);
  if (a instanceof PySet && b instanceof PySet && ON_SETS.includes(operator))
    return mergeInto(copySet(a), operator, b);
  if ((isSetLike(a) || isSetLike(b)) && ON_SETS.includes(operator))
    return mergeInto(setOf(itemsOf(a)), operator, asSet(b));
  if (isCounter(a) && isCounter(b) && combinesCounters(operator))
    return combineCounts(copyDict(a), operator, b);
  if (operator === '|' && a instanceof Dict && b instanceof Dict) {
    const { kind, factory } = [a, b].find((dict) => dict.kind !== 'dict' && !isCounter(dict)) ?? new Dict();
    return updateDict(updateDict(new Dict(new Entries(), kind, factory), a), b);
  }
  if (a instanceof Deque && (operator === '*' ? isInteger(b) : operator === '+' && b instanceof Deque))
    return operateInPlace(operator, copyDeque(a), b);
  throw mismatch(`${operator} does not work on ${typeName(a)} and ${typeName(b)}`, a, b);
}

/** `a += b` and its kin change a list, set or dict where it stands. */
export function operateInPlace(operator: Operator, a: Value, b: Value): Value {
  if (Array.isArray(a) && operator === '+') extend(a, b);
  else if (Array.isArray(a) && operator === '*') refill(a, repeat(a, b));
  else if (a instanceof PySet && !a.frozen && b instanceof PySet && ON_SETS.includes(operator))
    mergeInto(a, operator, b);
  else if (a instanceof Deque && operator === '+') extendDeque(a, itemsOf(b));
  else if (a instanceof Deque && operator === '*') a.refill(repeat(itemsOf(a), b).slice(-a.maxlen));
  else if (isCounter(a) && b instanceof Dict && combinesCounters(operator))
    combineCounts(a, operator, isCounter(b) ? b : new Dict(b.entries, 'Counter'));
  else if (a instanceof Dict && operator === '|') updateDict(a, b);
  else return operate(operator, a, b);
  return a;
}

const operators = (names: string[], suffix: string, run: typeof operate): NativeTable =>
  Object.fromEntries(
    names.map((name) => [name + suffix, [2, 2, ([a, b]: Value[]) => run(name as Operator, a, b)]]),
  );

function list(value: Value): Value[] {
  if (!Array.isArray(value)) throw new Raised('AttributeError', `${typeName(value)} has no method .sort()`);
  return value;
}

function endSort([owner, items]: Value[]): null {
  const changed = list(owner).length > 0;
  refill(list(owner), list(items));
  if (changed) throw new Raised('ValueError', 'list modified during sort');
  return null;
}

const extreme = (name: 'min' | 'max') => (args: Value[]) => {
  unlessCompared(name, args);
  return extremeBy(name, list(args[0]), list(args[1]), args[2]);
};

export const PRIMITIVES = natives({
  ...operators([...OPERATORS], '', operate),
  ...operators(['+', '*', ...ON_SETS], '=', operateInPlace),
  'unary -': [
    1,
    1,
    ([n]) => (isCounter(n) ? combineCounts(newCounter(), '-', n) : calculate('-', 0, integer(n))),
  ],
  'unary +': [1, 1, ([n]) => (isCounter(n) ? combineCounts(newCounter(), '+', n) : integer(n))],
  'unary ~': [1, 1, ([n]) => calculate('-', -1, integer(n))],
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
    (args) => {
      const [items, keys, reverse = false] = args;
      unlessCompared('sorted', args);
      return sortedBy(list(items), list(keys), truth(integer(reverse)));
    },
  ],
  'begin sort': [1, 1, ([owner]) => (rewriting(list(owner), 0), list(owner).splice(0))],
  'undo sort': [2, 2, ([owner, items]) => refill(list(owner), itemsOf(items))],
  'end sort': [2, 2, endSort],
  'min by': [2, 3, extreme('min')],
  'max by': [2, 3, extreme('max')],
  ...RAISING,
  ...SPREADING,
});
