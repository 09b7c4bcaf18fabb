// The module `collections`.
import { addKeywords } from '../arguments';
import { updateDict } from '../collections';
import { newCounter, tally } from './counters';
import { makeDeque } from './deque-methods';
import { namedTuple } from './named-tuples';
import { Entries } from '../keyed';
import { Raised } from '../raised';
import { Dict, isCallable, natives } from '../values';
import type { Named, Value } from '../values';

export const filledDict = (dict: Dict, source: Value = [], named: Named): Dict =>
  addKeywords(updateDict(dict, source), named);

function defaultDict([factory = null, source]: Value[], named: Named): Dict {
  if (factory !== null && !isCallable(factory))
    throw new Raised('TypeError', 'defaultdict() needs a function first, such as int or list');
  return filledDict(new Dict(new Entries(), 'defaultdict', factory), source, named);
}

export const CONTAINERS = natives({
  Counter: [0, 1, ([source], _, named) => tally(newCounter(), '+', source, named), '**'],
  OrderedDict: [
    0,
    1,
    ([source], _, named) => filledDict(new Dict(new Entries(), 'OrderedDict'), source, named),
    '**',
  ],
  defaultdict: [0, 2, (args, _, named) => defaultDict(args, named), '**'],
  deque: [0, 2, makeDeque, 'iterable, maxlen'],
  namedtuple: [2, 2, (args, _, named) => namedTuple(args, named), 'typename, field_names, *, defaults'],
});
