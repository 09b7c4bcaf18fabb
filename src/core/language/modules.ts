import { BISECT } from './bisect';
import { CONTAINERS } from './containers';
import { FUNCTOOLS } from './functools';
import { HEAPQ } from './heapq';
import { ITERTOOLS } from './itertools';
import { MATH } from './math';
import { OPERATOR } from './operator';
import { SYS } from './sys';
import type { Native } from './values';

/** What a program may import. */
export const MODULES = new Map<string, ReadonlyMap<string, Native>>([
  ['bisect', BISECT],
  ['collections', CONTAINERS],
  ['functools', FUNCTOOLS],
  ['heapq', HEAPQ],
  ['itertools', ITERTOOLS],
  ['math', MATH],
  ['operator', OPERATOR],
  ['sys', SYS],
]);

/** Every member under its full name, such as `math.gcd`, which no variable can have. */
export const MEMBERS = new Map(
  [...MODULES].flatMap(([module, members]) =>
    [...members].map(([name, native]) => [`${module}.${name}`, native] as const),
  ),
);
