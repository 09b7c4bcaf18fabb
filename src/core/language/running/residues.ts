// The shortcut for `(a * b + c) % m` where the product is past 2⁵³, as in hashes and random numbers.
import { narrow } from '../../numbers';
import type { Nat } from '../../numbers';
import type { Source } from '../bytecode';
import type { Value } from '../values';
import { big } from './quick-operations';
import type { Stack } from './stack';

/** A number below its square splits into two halves, and a half times such a number is exact in a double. */
const HALF = 2 ** 17;
/** Below this, the product and the sum cost no step. */
const LARGEST = 1n << 255n;

const isFactor = (value: Value | undefined): value is Nat =>
  typeof value === 'number' ? value >= 0 : typeof value === 'bigint' && value > 0n && value < LARGEST;

const modulo = (x: number, m: number) => x - Math.floor(x / m) * m;

function inDoubles(a: number, b: number, c: number, m: number): number {
  const x = modulo(a, m);
  const y = modulo(b, m);
  const high = Math.floor(y / HALF);
  return modulo(modulo(x * high, m) * HALF + x * (y - high * HALF) + modulo(c, m), m);
}

function valueAt(stack: Stack, { kind, index }: Source): Value | undefined {
  if (kind === 'register') return stack.registers[stack.base + index];
  return kind === 'global' ? stack.globals[index] : stack.program.constants[index];
}

/** Does the multiplication at `pc` together with the rest of its remainder, and returns the address after that. */
export function residue(stack: Stack, pc: number, a: Value, b: Value): number | undefined {
  const rest = stack.program.residues[pc >> 2];
  if (rest === undefined) return undefined;
  const c = valueAt(stack, rest.addend);
  const m = valueAt(stack, rest.modulus);
  if (!isFactor(a) || !isFactor(b) || !isFactor(c) || !isFactor(m) || m === 0) return undefined;
  stack.registers[stack.base + rest.target] =
    typeof a === 'number' &&
    typeof b === 'number' &&
    typeof c === 'number' &&
    typeof m === 'number' &&
    m <= HALF * HALF
      ? inDoubles(a, b, c, m)
      : narrow((big(a) * big(b) + big(c)) % big(m));
  return rest.next;
}
