import { Fault } from '../../errors';
import { copyDict, copySet } from '../collections';
import { copyDeque } from './deque-methods';
import { duplicate } from '../heap';
import { itemsOf } from '../iterators';
import { Composite, Deque, Dict, DictView, isCallable, Iter, natives, PySet, typeName } from '../values';
import type { Value } from '../values';

function copiable(value: Value): Value {
  if (value instanceof Iter || value instanceof DictView || value instanceof Composite)
    throw new Fault(`the subset cannot copy ${typeName(value)}`);
  return value;
}

function shallow(value: Value): Value {
  if (Array.isArray(value)) return itemsOf(value);
  if (value instanceof PySet) return copySet(value);
  if (value instanceof Dict) return copyDict(value);
  return value instanceof Deque ? copyDeque(value) : copiable(value);
}

export const COPY = natives({
  copy: [1, 1, ([value]) => shallow(value)],
  deepcopy: [1, 1, ([value]) => duplicate(value, (part) => isCallable(copiable(part)))],
});
