import { deleteItem, setItem } from '../collections';
import { equal, less } from '../comparison';
import { absolute } from '../integers';
import { PRIMITIVES } from '../primitives';
import { integer, natives, truth } from '../values';
import type { Native } from '../values';
import { written } from '../written';

/** The functions that are just a piece of syntax. */
const SYNTAX = {
  add: '+',
  and_: '&',
  concat: '+',
  floordiv: '//',
  iadd: '+=',
  imul: '*=',
  inv: 'unary ~',
  invert: 'unary ~',
  ior: '|=',
  isub: '-=',
  lshift: '<<',
  mod: '%',
  mul: '*',
  neg: 'unary -',
  or_: '|',
  pos: 'unary +',
  pow: '**',
  rshift: '>>',
  sub: '-',
  xor: '^',
};

export const OPERATOR = new Map<string, Native>([
  ...Object.entries(SYNTAX).map(([name, symbol]): [string, Native] => [name, PRIMITIVES.get(symbol)!]),
  ...natives({
    abs: [1, 1, ([n]) => absolute(integer(n))],
    delitem: [2, 2, ([owner, index]) => deleteItem(owner, index)],
    eq: [2, 2, ([a, b]) => equal(a, b)],
    ge: [2, 2, ([a, b]) => less(b, a, true)],
    gt: [2, 2, ([a, b]) => less(b, a)],
    index: [1, 1, ([n]) => integer(n)],
    le: [2, 2, ([a, b]) => less(a, b, true)],
    lt: [2, 2, ([a, b]) => less(a, b)],
    ne: [2, 2, ([a, b]) => !equal(a, b)],
    not_: [1, 1, ([value]) => !truth(value)],
    setitem: [3, 3, ([owner, index, value]) => (setItem(owner, index, value), null)],
    truth: [1, 1, ([value]) => truth(value)],
  }),
  ...written(`
def contains(owner, item, /):
    return item in owner
def getitem(owner, index, /):
    return owner[index]
def itemgetter(first, /, *others):
    if others:
        return lambda owner: tuple(owner[index] for index in (first, *others))
    return lambda owner: owner[first]
`),
]);
