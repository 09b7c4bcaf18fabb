import { Fault } from '../errors';
import { addKeywords } from './arguments';
import { getItem, lengthOf, setFrom, updateDict } from './collections';
import { extremeBy, sortedBy } from './comparison';
import { CONTAINERS } from './modules/containers';
import { ERROR_CLASSES } from './exceptions';
import { absolute, modularPower, rounded } from './integers';
import { Combiner, Counter, itemsOf, iterate, makeRange, rowIn, someItem, Walker } from './iterators';
import { charge } from './meter';
import { CALLING_BACK, UNTIL } from './prelude';
import { operate } from './primitives';
import { Raised } from './raised';
import { STRING_BUILTINS } from './strings/string-builtins';
import { className, isInstance, typeOf, UNMADE_TYPES } from './types';
import {
  Deque,
  Dict,
  DictView,
  integer,
  isCallable,
  Iter,
  natives,
  Range,
  rowOf,
  Slice,
  truth,
  Tuple,
  typeName,
} from './values';
import type { Native, Value } from './values';
import { Detour } from './written';

const extreme = (name: 'min' | 'max') => (args: Value[]) => {
  const items = args.length === 1 ? rowIn(args[0]) : args;
  return extremeBy(name, items, items);
};

function reversed(source: Value): Iter {
  if (source instanceof Range || typeof source === 'string')
    return iterate(getItem(source, new Slice([null, null, -1])));
  const row =
    source instanceof Dict || source instanceof DictView || source instanceof Deque
      ? itemsOf(source)
      : rowOf(source);
  if (!row) throw new Raised('TypeError', `${typeName(source)} cannot be reversed`);
  return new Walker(row, row.length - 1, -1);
}

function next([source, fallback]: Value[]): Value {
  if (!(source instanceof Iter))
    throw new Raised('TypeError', `next() needs an iterator, not ${typeName(source)}`);
  charge(1);
  const item = source.next();
  if (item === undefined && fallback === undefined)
    throw new Raised('StopIteration', 'next() found nothing', []);
  return item === undefined ? fallback : item;
}

function sum([source, start = 0]: Value[]): Value {
  if (typeof start === 'string') throw new Raised('TypeError', 'sum() cannot add strings; use "".join(…)');
  let total: Value = start;
  for (const item of rowIn(source))
    total =
      typeof total === 'number' && typeof item === 'number' && Number.isSafeInteger(total + item)
        ? total + item
        : operate('+', total, item);
  return total;
}

const NATIVE = natives({
  ...UNMADE_TYPES,
  ...STRING_BUILTINS,
  abs: [1, 1, ([n]) => absolute(integer(n))],
  all: [1, 1, ([source]) => !someItem(source, (item) => !truth(item))],
  any: [1, 1, ([source]) => someItem(source, truth)],
  bool: [0, 1, ([value = false]) => truth(value)],
  callable: [1, 1, ([value]) => isCallable(value)],
  dict: [0, 1, ([source = []], _, named) => addKeywords(updateDict(new Dict(), source), named), '**'],
  divmod: [2, 2, ([a, b]) => new Tuple([operate('//', a, b), operate('%', a, b)])],
  enumerate: [
    1,
    2,
    ([source, start = 0]) => {
      const first = integer(start);
      const items = iterate(source);
      if (Math.abs(Number(first)) < 2 ** 30)
        return new Combiner([new Counter(Number(first), 1, Infinity), items]);
      const numbered = ([item, i]: Value[]) => new Tuple([operate('+', first, i), item]);
      return new Combiner([items, new Counter(0, 1, Infinity)], numbered);
    },
    'iterable, start',
  ],
  frozenset: [0, 1, ([source = []]) => setFrom(source, true)],
  isinstance: [2, 2, ([value, type]) => isInstance(value, type)],
  // Programs often name it in a part that never runs here.
  input: [
    0,
    1,
    () => {
      throw new Fault('input() has nothing to read; a program is given its input as an argument');
    },
  ],
  iter: [
    1,
    2,
    (args) => {
      if (args.length > 1) throw new Detour(UNTIL, args);
      return iterate(args[0]);
    },
  ],
  len: [1, 1, ([value]) => lengthOf(value)],
  list: [0, 1, ([source = []]) => itemsOf(source)],
  max: [1, Infinity, extreme('max')],
  min: [1, Infinity, extreme('min')],
  next: [1, 2, next],
  pow: [
    2,
    3,
    ([a, b, m = null]) =>
      m === null ? operate('**', a, b) : modularPower(integer(a), integer(b), integer(m)),
    'base, exp, mod',
  ],
  range: [
    1,
    3,
    (args) => {
      const [start, stop, step = 1] = (args.length === 1 ? [0, args[0]] : args).map(integer);
      return makeRange(start, stop, step);
    },
  ],
  reversed: [1, 1, ([source]) => reversed(source)],
  round: [1, 2, ([n, digits]) => rounded(integer(n), integer(digits ?? 0)), 'number, ndigits'],
  set: [0, 1, ([source = []]) => setFrom(source)],
  sorted: [
    1,
    1,
    ([source]) => {
      const items = rowIn(source);
      return sortedBy(items, items, false);
    },
  ],
  sum: [1, 2, sum, '_, start'],
  tuple: [0, 1, ([source = []]) => new Tuple(itemsOf(source))],
  type: [1, 1, ([value]) => typeOf(value, CONTAINERS.has(className(value)) ? CONTAINERS : BUILTINS)],
  zip: [0, Infinity, (sources) => new Combiner(sources.map(iterate))],
});

export const BUILTINS: Map<string, Native> = new Map([...NATIVE, ...CALLING_BACK, ...ERROR_CLASSES]);
