import { FUNCTOOLS } from './functools';
import { ITERTOOLS } from './itertools';
import { MATH } from './math';
import { OPERATOR } from './operator';
import type { Native } from './values';

/** What a program may import. */
export const MODULES = new Map<string, ReadonlyMap<string, Native>>([
  ['functools', FUNCTOOLS],
  ['itertools', ITERTOOLS],
  ['math', MATH],
  ['operator', OPERATOR],
]);

/** Every member under its full name, such as `math.gcd`, which no variable can have. */
export const MEMBERS = new Map(
  [...MODULES].flatMap(([module, members]) =>
    [...members].map(([name, native]) => [`${module}.${name}`, native] as const),
  ),
);
