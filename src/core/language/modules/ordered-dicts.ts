// The methods that depend on the order of a dict's keys.
import { entryOf } from '../collections';
import { charge } from '../meter';
import { Raised } from '../raised';
import { keyOf, truth, Tuple } from '../values';
import type { Dict, Methods, Value } from '../values';

/** It is paid for like moving a list. */
export function popItem({ entries }: Dict, last: boolean): Tuple {
  charge(entries.size >> 6);
  const key = entries.end(last);
  if (key === undefined) throw new Raised('KeyError', 'the dict is empty');
  const entry = entries.get(key)!;
  entries.delete(key);
  return new Tuple([entry.key, entry.value]);
}

function moveToEnd(dict: Dict, [item, last = true]: Value[]): null {
  const { entries } = dict;
  if (!truth(last)) charge(entries.size);
  const [key, entry] = [keyOf(item), entryOf(dict, item)];
  dict.moves++;
  entries.delete(key);
  const after = truth(last) ? [] : [...entries];
  if (after.length > 0) entries.clear();
  entries.set(key, entry);
  for (const other of after) entries.set(...other);
  return null;
}

export const ORDERED: Methods<Dict> = {
  move_to_end: [1, 2, moveToEnd, 'key, last'],
  popitem: [0, 1, (dict, [last = true]) => popItem(dict, truth(last)), 'last'],
};
