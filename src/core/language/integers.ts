import { Fault } from '../errors';
import { bitLength, checkBits, MOST_BITS, narrow, times } from '../numbers';
import type { Nat } from '../numbers';
import { charge, strain } from './meter';
import { Raised } from './raised';
import { integer } from './values';
import type { Value } from './values';

const BLOCK = 512;

/** −2ⁿ and 2ⁿ, for n = 512, 1024, 2048, … and the limit, made when needed. */
const bounds: [bigint, bigint][] = [];
const [LOW, HIGH] = [-1n << BigInt(BLOCK), 1n << BigInt(BLOCK)];

/** An integer on which arithmetic costs no step. */
export const isFree = (value: Value): value is Nat =>
  typeof value === 'number' || (typeof value === 'bigint' && value < HIGH && value > LOW);

/** 0 below 2⁵¹²; otherwise the size in blocks of 512 bits, rounded down to a power of two. */
export function blocks(n: Nat): number {
  if (isFree(n)) return 0;
  for (let k = 1; ; k++) {
    const bits = Math.min(BLOCK << k, MOST_BITS);
    bounds[k] ??= [-1n << BigInt(bits), 1n << BigInt(bits)];
    if (n < bounds[k][1] && n > bounds[k][0]) return (1 << k) >> 1;
    checkBits(bits + 1);
  }
}

/** Measuring a result refuses one past the limit. */
const checked = (result: bigint): Nat => (blocks(result) > 0 ? result : narrow(result));

function floorModulo(a: bigint, b: bigint): bigint {
  if (a >= 0n && b > 0n) return a % b;
  if (b === 0n) throw new Raised('ZeroDivisionError', 'division by zero');
  const rest = a % b;
  return rest !== 0n && rest < 0n !== b < 0n ? rest + b : rest;
}

const floorDivide = (a: bigint, b: bigint) => (a >= 0n && b > 0n ? a / b : (a - floorModulo(a, b)) / b);

/** Near the limit it squares by hand, so that each product is checked. */
function raised(base: bigint, exponent: number): bigint {
  if (bitLength(base) * exponent <= MOST_BITS) return base ** BigInt(exponent);
  const root = raised(base, exponent >> 1);
  return times(times(root, root), exponent % 2 === 1 ? base : 1n);
}

function power(base: Nat, exponent: Nat): Nat {
  if (exponent < 0) throw new Fault('a negative exponent makes a float, and the subset has only integers');
  if (exponent === 0) return 1;
  if (base >= -1 && base <= 1)
    return BigInt.asUintN(1, BigInt(exponent)) === 0n ? Math.abs(Number(base)) : base;
  checkBits((bitLength(base) - 1) * Number(exponent));
  charge(Math.floor((bitLength(base) * Number(exponent)) / BLOCK / 4) ** 2 + blocks(base));
  return checked(raised(BigInt(base), Number(exponent)));
}

function distance(count: Nat): bigint {
  if (count < 0) throw new Raised('ValueError', 'negative shift count');
  return BigInt(count);
}

function shiftLeft(a: Nat, count: Nat): Nat {
  const by = distance(count);
  if (a === 0) return 0;
  checkBits(Number(count) + (blocks(a) > 0 ? bitLength(a) : 0));
  charge(blocks(a) + Math.floor(Number(count) / BLOCK));
  return checked(BigInt(a) << by);
}

export const OPERATORS = ['+', '-', '*', '//', '%', '&', '>>', '<<', '|', '^', '**'] as const;

export type Operator = (typeof OPERATORS)[number];

/** Bits are combined 32 at a time. */
const high = (n: number) => Math.floor(n / 2 ** 32);
const halves = (upper: number, lower: number) => upper * 2 ** 32 + (lower >>> 0);

function smallPower(base: number, exponent: number): number {
  let result = 1;
  for (let i = 0; i < exponent; i++) result *= base;
  return result;
}

/** The result in doubles. It is right if it is a safe integer. */
function onDoubles(operator: Operator, a: number, b: number): number {
  const words = (a | 0) === a && (b | 0) === b;
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '//':
      return Math.floor(a / b);
    case '%':
      return a >= 0 ? a % Math.max(0, b) : NaN;
    case '>>':
      return b >= 0 && b < 64 ? Math.floor(a / 2 ** b) : NaN;
    case '<<':
      return b >= 0 && b < 64 ? a * 2 ** b : NaN;
    case '**':
      return b >= 0 && b < 64 ? smallPower(a, b) : NaN;
    case '&':
      return words ? a & b : halves(high(a) & high(b), a & b);
    case '|':
      return words ? a | b : halves(high(a) | high(b), a | b);
    default:
      return words ? a ^ b : halves(high(a) ^ high(b), a ^ b);
  }
}

function onBigints(operator: Operator, a: bigint, b: bigint): bigint {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return times(a, b);
    case '//':
      return floorDivide(a, b);
    case '%':
      return floorModulo(a, b);
    case '>>':
      return a >> distance(b);
    case '&':
      return a & b;
    case '|':
      return a | b;
    default:
      return a ^ b;
  }
}

/** The result, if the operands and it are all safe integers. */
export function inDoubles(operator: Operator, a: Value, b: Value): number | undefined {
  if (typeof a !== 'number' || typeof b !== 'number') return undefined;
  const result = onDoubles(operator, a, b);
  return Number.isSafeInteger(result) ? result + 0 : undefined;
}

/** Doubles are tried first. Numbers below 2⁵¹² cost no steps, so the route taken never shows. */
export function calculate(operator: Operator, a: Nat, b: Nat): Nat {
  const small = inDoubles(operator, a, b);
  if (small !== undefined) return small;
  if (operator === '**') return power(a, b);
  if (operator === '<<') return shiftLeft(a, b);
  const left = blocks(a);
  const right = blocks(b);
  const quadratic = operator === '*' || operator === '//' || operator === '%';
  if (left + right > 0) charge(quadratic ? (left + 1) * (right + 1) - 1 : Math.max(left, right));
  const result = onBigints(
    operator,
    typeof a === 'number' ? BigInt(a) : a,
    typeof b === 'number' ? BigInt(b) : b,
  );
  return left + right > 0 ? checked(result) : narrow(result);
}

export const absolute = (n: Nat): Nat => (n < 0 ? calculate('-', 0, n) : n);

/** To a multiple of 10 to the power −`digits`, with a half going to the even one. */
export function rounded(n: Nat, digits: Nat): Nat {
  if (digits >= 0) return n;
  strain(16 * blocks(n));
  if (-digits > bitLength(n) / 3 + 1) return 0;
  const unit = power(10, -Number(digits));
  const [units, twice] = [calculate('//', n, unit), calculate('*', calculate('%', n, unit), 2)];
  const up = twice > unit || (twice === unit && calculate('&', units, 1) === 1);
  return calculate('*', calculate('+', units, Number(up)), unit);
}

/** By Euclid's algorithm, keeping each remainder as a multiple of n. */
function inverse(n: Nat, modulus: Nat): Nat {
  const m = absolute(modulus);
  let [a, b, ofA, ofB]: Nat[] = [calculate('%', n, m), m, 1, 0];
  while (b !== 0) {
    charge(1);
    const quotient = calculate('//', a, b);
    [a, b, ofA, ofB] = [b, calculate('%', a, b), ofB, calculate('-', ofA, calculate('*', quotient, ofB))];
  }
  if (a !== 1) throw new Raised('ValueError', 'the base has no inverse for this modulus');
  return ofA;
}

export function modularPower(base: Nat, exponent: Nat, modulus: Nat): Nat {
  if (modulus === 0) throw new Raised('ValueError', 'the modulus must not be zero');
  if (exponent < 0) return modularPower(inverse(base, modulus), absolute(exponent), modulus);
  const squarings = bitLength(exponent) * (blocks(modulus) + 1) ** 2;
  charge(squarings + blocks(base));
  // Each is two long products and two remainders.
  if (typeof modulus === 'bigint') strain(16 * squarings);
  const m = BigInt(modulus);
  const factor = floorModulo(BigInt(base), m);
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = floorModulo(times(result, result), m);
    if (bit === '1') result = floorModulo(times(result, factor), m);
  }
  return narrow(result);
}

export function gcd(a: Nat, b: Nat): Nat {
  while (b !== 0) {
    charge(1);
    const rest = calculate('%', a, b);
    a = b;
    b = rest;
  }
  return absolute(a);
}

export function natural(value: Value, role: string): Nat {
  const n = integer(value);
  if (n < 0) throw new Raised('ValueError', `${role} must not be negative`);
  return n;
}
