import { BISECT } from './bisect';
import { CONTAINERS } from './containers';
import { COPY } from './copy';
import { FUNCTOOLS } from './functools';
import { HEAPQ } from './heapq';
import { ITERTOOLS } from './itertools';
import { MATH } from './math';
import { OPERATOR } from './operator';
import { SYS } from './sys';
import type { Native } from '../values';

/** What a program may import. */
export const MODULES = new Map<string, ReadonlyMap<string, Native>>([
  ['bisect', BISECT],
  ['collections', CONTAINERS],
  ['copy', COPY],
  ['functools', FUNCTOOLS],
  ['heapq', HEAPQ],
  ['itertools', ITERTOOLS],
  ['math', MATH],
  ['operator', OPERATOR],
  ['string', new Map()],
  ['sys', SYS],
]);

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** The members that are no functions. */
export const CONSTANTS: Record<string, ReadonlyMap<string, string | bigint> | undefined> = {
  string: new Map([
    ['ascii_letters', LETTERS + LETTERS.toUpperCase()],
    ['ascii_lowercase', LETTERS],
    ['ascii_uppercase', LETTERS.toUpperCase()],
    ['digits', '0123456789'],
  ]),
  sys: new Map([['maxsize', 2n ** 63n - 1n]]),
};

/** Every function under its full name, such as `math.gcd`, which no variable can have. */
export const MEMBERS = new Map(
  [...MODULES].flatMap(([module, members]) =>
    [...members].map(([name, native]) => [`${module}.${name}`, native] as const),
  ),
);
