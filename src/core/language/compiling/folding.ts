// Constant expressions such as 10 ** 9 + 7. Only arithmetic that costs no step and cannot fail is done beforehand.
import { bitLength, narrow } from '../../numbers';
import type { Nat } from '../../numbers';
import { isFree } from '../integers';
import type { Expression } from '../reading/syntax';

/** Keeps a power short enough to be worked out at once. */
const fits = (exponent: bigint, bits: number) => exponent >= 0n && Number(exponent) * bits <= 1024;

const FOLDS: Record<string, (a: bigint, b: bigint) => bigint | undefined> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '**': (a, b) => (fits(b, Math.max(1, bitLength(a))) ? a ** b : undefined),
  '<<': (a, b) => (fits(b, 2) ? a << b : undefined),
};

function fold(operator: string, a: Nat | undefined, right: Expression): Nat | undefined {
  if (a === undefined) return undefined;
  const b = folded(right);
  const result = b === undefined ? undefined : FOLDS[operator]?.(BigInt(a), BigInt(b));
  return result !== undefined && isFree(result) ? narrow(result) : undefined;
}

/** The integer that an expression is, if that is known. */
export function folded(node: Expression): Nat | undefined {
  if (node.kind === 'constant') return isFree(node.value) ? node.value : undefined;
  if (node.kind === 'unary') return fold(node.operator, 0, node.operand);
  return node.kind === 'binary' ? fold(node.operator, folded(node.left), node.right) : undefined;
}
