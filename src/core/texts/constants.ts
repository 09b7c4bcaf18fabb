import { InputError } from '../errors';
import { attempt } from '../machine/driver';
import { Machine } from '../machine/machine';
import { programTerm } from '../machine/programs';

const ARITHMETIC = /(?<![\w.])\d\w*(?:[ \t]*(?:\*\*?|\+|<<)[ \t]*\d\w*)*/g;
const ASIDES = /#.*|"""[^]*?"""|'''[^]*?'''/g;

function valueOf(expression: string): number {
  if (/^\d+$/.test(expression)) return Number(expression);
  try {
    const machine = Machine.withShelf([programTerm(`def main(x):\n    return ${expression}`)]);
    return Number(attempt(machine.phi(0, 0), 1000) ?? Infinity);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return Number.parseInt(expression);
  }
}

/** The numbers written into a program, the largest first. `10**3` counts as 1000. */
export const constantsIn = (source: string): number[] =>
  [...new Set([...new Set(source.replace(ASIDES, '').match(ARITHMETIC))].map(valueOf))].sort((a, b) => b - a);
