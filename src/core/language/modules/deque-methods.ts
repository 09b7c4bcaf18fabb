import { countIn, indexOf } from '../collections';
import { calculate, natural } from '../integers';
import { itemsOf } from '../iterators';
import { charge, checkSize } from '../meter';
import { Raised } from '../raised';
import { Deque, integer } from '../values';
import type { Methods, Value } from '../values';

export function extendDeque(deque: Deque, items: Value[], left = false): null {
  checkSize(Math.min(deque.maxlen, deque.length + items.length));
  for (const item of items) deque.add(item, left);
  return null;
}

export function makeDeque([source = [], maxlen = null]: Value[]): Deque {
  const deque = new Deque([], maxlen === null ? Infinity : Number(natural(maxlen, 'maxlen')));
  extendDeque(deque, itemsOf(source));
  return deque;
}

export const copyDeque = (deque: Deque) => new Deque(itemsOf(deque), deque.maxlen);

function take(deque: Deque, left: boolean): Value {
  if (deque.length === 0) throw new Raised('IndexError', 'pop from an empty deque');
  return deque.take(left);
}

function rotate(deque: Deque, [by = 1]: Value[]): null {
  const { length } = deque;
  const right = Number(calculate('%', integer(by), length || 1));
  const moves = Math.min(right, length - right);
  charge(moves);
  for (let i = 0; i < moves; i++) deque.add(deque.take(moves !== right), moves === right);
  return null;
}

function insert(deque: Deque, [index, item]: Value[]): null {
  if (deque.length === deque.maxlen) throw new Raised('IndexError', 'the deque is full');
  return deque.refill(itemsOf(deque).toSpliced(Number(integer(index)), 0, item));
}

export const DEQUE: Methods<Deque> = {
  append: [1, 1, (deque, items) => extendDeque(deque, items)],
  appendleft: [1, 1, (deque, items) => extendDeque(deque, items, true)],
  clear: [0, 0, (deque) => deque.refill([])],
  copy: [0, 0, copyDeque],
  count: [1, 1, (deque, [item]) => countIn(deque, item)],
  extend: [1, 1, (deque, [source]) => extendDeque(deque, itemsOf(source))],
  extendleft: [1, 1, (deque, [source]) => extendDeque(deque, itemsOf(source), true)],
  index: [1, 3, (deque, args) => indexOf(itemsOf(deque), args)],
  insert: [2, 2, insert],
  pop: [0, 0, (deque) => take(deque, false)],
  popleft: [0, 0, (deque) => take(deque, true)],
  remove: [
    1,
    1,
    (deque, args) => {
      const items = itemsOf(deque);
      return deque.refill(items.toSpliced(indexOf(items, args), 1));
    },
  ],
  reverse: [0, 0, (deque) => deque.refill(itemsOf(deque).reverse())],
  rotate: [0, 1, rotate],
};
