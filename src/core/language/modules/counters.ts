// A `Counter` is a dict in which a missing key counts 0.
import { getItem, setItem } from '../collections';
import { sortedBy } from '../comparison';
import { calculate } from '../integers';
import { itemsOf, Walker } from '../iterators';
import { Entries } from '../keyed';
import { charge, chargeItems } from '../meter';
import { Dict, DictView, integer } from '../values';
import type { Methods, Named, Tuple, Value } from '../values';
import type { Nat } from '../../numbers';

export const newCounter = () => new Dict(new Entries(), 'Counter');

const countOf = (counter: Dict, key: Value) => integer(getItem(counter, key));

const countsOf = (dict: Dict) => itemsOf(new DictView(dict, 'values'));

export function tally(counter: Dict, sign: '+' | '-', source: Value = null, named: Named): Dict {
  const add = (key: Value, count: Value) =>
    setItem(counter, key, calculate(sign, countOf(counter, key), integer(count)));
  if (source instanceof Dict) for (const key of itemsOf(source)) add(key, getItem(source, key));
  else if (source !== null)
    for (const item of itemsOf(source)) {
      const entry = typeof item === 'number' ? counter.entries.get(item) : undefined;
      if (entry) entry.value = calculate(sign, integer(entry.value), 1);
      else if (typeof item === 'number') setItem(counter, item, sign === '+' ? 1 : -1);
      else add(item, 1);
    }
  for (const [word, count] of named) add(word, count);
  return counter;
}

const COMBINATIONS: Record<string, (a: Nat, b: Nat) => Nat> = {
  '+': (a, b) => calculate('+', a, b),
  '-': (a, b) => calculate('-', a, b),
  '|': (a, b) => (a < b ? b : a),
  '&': (a, b) => (a < b ? a : b),
};

export const combinesCounters = (operator: string) => operator in COMBINATIONS;

/** Changes `counter` by an operator, and keeps only the positive counts. */
export function combineCounts(counter: Dict, operator: string, other: Dict): Dict {
  charge(counter.entries.size + other.entries.size);
  for (const [hash, { key }] of new Map([...counter.entries, ...other.entries])) {
    const count = COMBINATIONS[operator](countOf(counter, key), countOf(other, key));
    if (count > 0) setItem(counter, key, count);
    else counter.entries.delete(hash);
  }
  return counter;
}

export const mostCommon = (counter: Dict) =>
  sortedBy(itemsOf(new DictView(counter, 'items')), countsOf(counter), true) as Tuple[];

function elements(counter: Dict): Walker {
  const counts = countsOf(counter).map((count) => Math.max(0, Number(integer(count))));
  chargeItems(counts.reduce((sum, count) => sum + count, 0));
  return new Walker(itemsOf(counter).flatMap((key, i) => Array<Value>(counts[i]).fill(key)));
}

export const COUNTER: Methods<Dict> = {
  elements: [0, 0, elements],
  most_common: [
    0,
    1,
    (counter, [n = null]) => mostCommon(counter).slice(0, Math.max(0, Number(integer(n ?? Infinity)))),
    'n',
  ],
  subtract: [0, 1, (counter, [source], named) => (tally(counter, '-', source, named), null), '**'],
  total: [0, 0, (counter) => countsOf(counter).map(integer).reduce(COMBINATIONS['+'], 0)],
  update: [0, 1, (counter, [source], named) => (tally(counter, '+', source, named), null), '**'],
};
