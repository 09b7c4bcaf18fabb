import { Fault } from './errors';

/** An unbounded integer: a `number` while that is exact, a `bigint` only beyond. So `===` compares. */
export type Nat = number | bigint;

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

export const narrow = (n: bigint): Nat => (n <= SAFE && n >= -SAFE ? Number(n) : n);

/** As a key of a `Map`. An engine may hash only the low 64 bits of a bigint. */
export const hashable = (n: Nat): number | string => (typeof n === 'number' ? n : `#${n.toString(16)}`);

export const successor = (n: Nat): Nat =>
  typeof n === 'number' && n < Number.MAX_SAFE_INTEGER ? n + 1 : narrow(BigInt(n) + 1n);

/** Firefox and Safari end at 2²⁰ bits. The rest is room for the numbers on the way to a result. */
export const MOST_BITS = 1_000_000;

export function checkBits(bits: number): void {
  if (bits > MOST_BITS) throw new Fault('an integer may have at most 1,000,000 bits', true);
}

const LONG = 1n << 1024n;

export function bitLength(n: Nat): number {
  let rest = n < 0 ? -n : n;
  let dropped = 0;
  // Shifting is far quicker than spelling out.
  for (let shift = 2 ** 19; typeof rest === 'bigint' && rest >= LONG && shift >= 1024; shift /= 2) {
    const top = rest >> BigInt(shift);
    if (top > 0n) [rest, dropped] = [top, dropped + shift];
  }
  const hex = rest.toString(16);
  return dropped + (hex.length - 1) * 4 + 32 - Math.clz32(parseInt(hex[0], 16));
}

const [LOW_FACTOR, HIGH_FACTOR] = [-1n << BigInt(MOST_BITS / 2), 1n << BigInt(MOST_BITS / 2)];

/** a · b, refused before it is computed if it is sure to be too long. */
export function times(a: bigint, b: bigint): bigint {
  if (a >= HIGH_FACTOR || b >= HIGH_FACTOR || a <= LOW_FACTOR || b <= LOW_FACTOR)
    checkBits(bitLength(a) + bitLength(b) - 1);
  return a * b;
}

export function squareRoot(n: bigint): bigint {
  if (n < 2n) return n;
  let root = 1n << BigInt(n.toString(16).length * 2);
  for (;;) {
    const next = (root + n / root) >> 1n;
    if (next >= root) return root;
    root = next;
  }
}

/** Cantor's ⟨x, y⟩, for arguments whose sum is below 2²⁶. */
export const pair = (x: number, y: number): number => ((x + y) * (x + y + 1)) / 2 + y;

/** Undoes `pair`, below 2⁴⁸. */
export function unpair(z: number): [number, number] {
  const sum = Math.floor((Math.sqrt(8 * z + 1) - 1) / 2);
  const y = z - (sum * (sum + 1)) / 2;
  return [sum - y, y];
}

/** `pair` on numbers of any size. */
export function pairNat(x: Nat, y: Nat): Nat {
  if (x < 2 ** 25 && y < 2 ** 25) return pair(Number(x), Number(y));
  const sum = BigInt(x) + BigInt(y);
  return narrow(times(sum, sum + 1n) / 2n + BigInt(y));
}

export function unpairNat(z: Nat): [Nat, Nat] {
  if (z < 2 ** 48) return unpair(Number(z));
  const sum = (squareRoot(8n * BigInt(z) + 1n) - 1n) / 2n;
  const y = BigInt(z) - (sum * (sum + 1n)) / 2n;
  return [narrow(sum - y), narrow(y)];
}

/** [0, 1, …, length − 1] */
export function upTo(length: number): number[] {
  const numbers = [];
  for (let i = 1; i <= length; i++) numbers.push(i - 1);
  return numbers;
}

/** How many of 0 … length − 1 pass a test that holds on an initial segment. */
export function countWhile(length: number, holds: (i: number) => boolean): number {
  let low = 0;
  while (low < length) {
    const middle = (low + length) >>> 1;
    if (holds(middle)) low = middle + 1;
    else length = middle;
  }
  return low;
}

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
