import { InputError, placeOf } from '../core/errors';
import { shown } from '../core/language/values';
import type { Value } from '../core/language/values';
import { Computation } from '../core/machine/computation';
import { Driver } from '../core/machine/driver';
import { Machine } from '../core/machine/machine';
import { programTerm } from '../core/machine/programs';
import { grouped, plural } from '../core/notation';
import { narrow } from '../core/numbers';
import { readText, UsageError } from './arguments';
import { printLine } from './output';

function load(path: string) {
  const source = readText(path);
  try {
    return programTerm(source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { line, column } = placeOf(source, error.from);
    throw new UsageError(`${path}, line ${line}, column ${column}: ${error.message}`);
  }
}

/** Calls `main(x)` of a file, which is program 0 of its own numbering. */
export function evaluate(path: string, options: { input: bigint; steps: number; json?: boolean }): void {
  const term = load(path);
  const call = new Computation(term.compute!(narrow(options.input), Machine.withShelf([term]), 0));
  const { process } = call;
  const limit = new Driver(call).complete(options.steps);
  const result = call.result as Value;
  const halted = call.haltedAt <= options.steps;
  if (halted && typeof result === 'object')
    throw new UsageError(`${path}: main returned ${shown(result)}, and must return an integer.`);
  if (call.fault && !call.fault.atLimit) throw new UsageError(`${path}, ${String(call.fault)}`);
  const value = halted ? String(typeof result === 'boolean' ? Number(result) : result) : null;
  const reason = halted
    ? undefined
    : (call.fault?.toString() ?? limit ?? `the budget of ${plural(options.steps, 'step')} is used up`);
  const steps = halted || call.fault || limit ? Math.min(process!.clock, options.steps) : options.steps;
  if (options.json) printLine(JSON.stringify({ halted, value, steps, reason }));
  else printLine(value ?? `No answer after ${grouped(steps)} steps: ${reason}`);
}
