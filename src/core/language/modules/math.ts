import { Fault } from '../../errors';
import { narrow, squareRoot } from '../../numbers';
import type { Nat } from '../../numbers';
import { absolute, blocks, calculate, gcd, natural } from '../integers';
import { itemsOf } from '../iterators';
import { charge, strain } from '../meter';
import { operate } from '../primitives';
import { integer, natives, Range } from '../values';
import type { NativeTable, Value } from '../values';

/** The everyday names of `math` that the subset cannot have. */
export const FLOATING = 'sqrt cbrt pow exp log log2 log10 fabs sin cos tan pi e inf nan'.split(' ');

const product = (source: Value, start: Value = 1) =>
  itemsOf(source).reduce((total, item) => operate('*', total, item), start);

function comb(n: Nat, k: Nat): Nat {
  if (k > n) return 0;
  const factors = Math.min(Number(k), Number(calculate('-', n, k)));
  charge(factors);
  let result: Nat = 1;
  for (let i = 0; i < factors; i++)
    result = calculate('//', calculate('*', result, calculate('-', n, i)), i + 1);
  return result;
}

const perm = (n: Nat, k: Nat) => (k > n ? 0 : product(new Range(n, -1, Number(k))));

/** What the square root of a long integer takes, however few steps it costs. */
export const ROOT = 64;

const ofTwo = (a: Nat, b: Nat) => gcd(gcd(0, a), b);

const whole: NativeTable[string] = [1, 1, ([n]) => integer(n)];

export const MATH = natives({
  ceil: whole,
  comb: [2, 2, ([n, k]) => comb(natural(n, 'n'), natural(k, 'k'))],
  factorial: [1, 1, ([n]) => product(new Range(1, 1, Number(natural(n, 'the argument of factorial'))))],
  floor: whole,
  gcd: [
    0,
    Infinity,
    (args) =>
      args.length === 2 ? ofTwo(integer(args[0]), integer(args[1])) : args.map(integer).reduce(gcd, 0),
  ],
  isqrt: [
    1,
    1,
    ([value]) => {
      const n = natural(value, 'the argument of isqrt');
      if (n < 2 ** 50) return Math.floor(Math.sqrt(Number(n)));
      charge(4 * blocks(n) ** 2);
      strain(ROOT);
      return narrow(squareRoot(BigInt(n)));
    },
  ],
  lcm: [
    0,
    Infinity,
    (args) =>
      args
        .map(integer)
        .reduce((a, b) => a && b && absolute(calculate('*', calculate('//', a, gcd(a, b)), b)), 1),
  ],
  perm: [1, 2, ([n, k = null]) => perm(natural(n, 'n'), natural(k ?? n, 'k'))],
  // `from math import *` hides the built-in pow, as it does in CPython.
  pow: [
    0,
    Infinity,
    () => {
      throw new Fault('pow from math makes a float, and the subset has only integers; use **');
    },
  ],
  prod: [1, 1, ([source], _, named) => product(source, named.get('start')), '*, start'],
  trunc: whole,
});
