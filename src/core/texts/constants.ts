import { InputError } from '../errors';
import { attempt } from '../machine/driver';
import { machineWithShelf } from '../machine/machine';
import { programTerm } from '../machine/programs';

const ARITHMETIC = /(?<![\w.])\d\w*(?:[ \t]*(?:\*\*?|\+|<<)[ \t]*\d\w*)*/g;
const ASIDES = /#.*|"""[^]*?"""|'''[^]*?'''/g;

function valueOf(expression: string): number {
  if (/^\d+$/.test(expression)) return Number(expression);
  try {
    const machine = machineWithShelf([programTerm(`def main(x):\n    return ${expression}`)]);
    return Number(attempt(machine.phi(0, 0), 1000) ?? Infinity);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return Number.parseInt(expression);
  }
}

/** The judge asks about one program for each of its copies. */
const latest = new Map<string, number[]>();

/** The numbers written into a program, the largest first. `10**3` counts as 1000. */
export function constantsIn(source: string): number[] {
  if (latest.size > 100) latest.clear();
  if (!latest.has(source)) {
    const expressions = new Set(source.replace(ASIDES, '').match(ARITHMETIC));
    latest.set(
      source,
      [...new Set([...expressions].map(valueOf))].sort((a, b) => b - a),
    );
  }
  return latest.get(source)!;
}
