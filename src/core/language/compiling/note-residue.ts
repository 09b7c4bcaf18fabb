// Tells the shortcut of a multiplication about the remainder that is taken of it.
import { Op, WIDTH } from '../bytecode';
import type { Source } from '../bytecode';
import { constant } from '../reading/syntax';
import type { Expression, Of } from '../reading/syntax';
import { intern } from './assembler';
import type { Assembler } from './assembler';
import { folded } from './folding';

function sourceOf(assembler: Assembler, node: Expression): Source | undefined {
  const value = folded(node);
  if (value !== undefined) return { kind: 'constant', index: intern(assembler.draft.constants, value) };
  if (node.kind !== 'name' || !assembler.defines(node.name) || assembler.boxed(node.name)) return undefined;
  const register = assembler.registerOf(node);
  return register >= 0
    ? { kind: 'register', index: register }
    : { kind: 'global', index: assembler.globalOf(node.name) };
}

/** Notes a remainder just compiled, if it is of a product, or of a product and a simple addend. */
export function noteResidue(assembler: Assembler, target: number, { left, right }: Of<'binary'>): void {
  const isSum = left.kind === 'binary' && left.operator === '+';
  const product = isSum ? left.left : left;
  if (product.kind !== 'binary' || product.operator !== '*' || folded(product) !== undefined) return;
  const [addend, modulus] = [isSum ? left.right : constant(left, 0), right].map((node) =>
    sourceOf(assembler, node),
  );
  if (!addend || !modulus) return;
  const { code, residues } = assembler.draft;
  const last = residues.findLastIndex((_, i) => [Op.Multiply, Op.MultiplyK].includes(code[i * WIDTH]));
  residues[last] = { addend, modulus, target, next: code.length };
}
