import { InputError, placeOf } from '../core/errors';
import { isInteger, shown } from '../core/language/values';
import type { Value } from '../core/language/values';
import { Computation } from '../core/machine/computation';
import { Driver } from '../core/machine/driver';
import { machineWithShelf } from '../core/machine/machine';
import { programTerm } from '../core/machine/programs';
import { plural } from '../core/notation';
import { narrow } from '../core/numbers';
import { plainText } from '../state/formats';
import { UsageError } from './errors';
import { accepted, EvaluateSchema, words } from './options';
import type { EvaluateOptions, Evaluation } from './types';

function compiled(source: string, name: string, print: EvaluateOptions['print']) {
  try {
    return programTerm(source, 'program', { print });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { line, column } = placeOf(source, error.from);
    throw new UsageError(`${name}, line ${line}, column ${column}: ${error.message}`);
  }
}

/** Calls `main(x)` of a program in the Python subset, which is index 0 of its own numbering. */
export async function evaluate(program: string, options: EvaluateOptions): Promise<Evaluation> {
  const { input, steps: budget, name, print } = accepted(EvaluateSchema, options ?? {}, 'The options');
  const term = compiled(plainText(accepted(words, program, name), name), name, print);
  const call = new Computation(term.compute!(narrow(input), machineWithShelf([term]), 0));
  const { process } = call;
  const limit = new Driver(call).complete(budget);
  const result = call.result as Value;
  const halted = call.haltedAt <= budget;
  if (halted && !isInteger(result))
    throw new UsageError(`${name}: main returned ${shown(result)}, and must return an integer.`);
  if (call.fault && !call.fault.atLimit) throw new UsageError(`${name}, ${String(call.fault)}`);
  const steps = halted || call.fault || limit ? Math.min(process!.clock, budget) : budget;
  if (halted) return { halted, value: String(typeof result === 'boolean' ? Number(result) : result), steps };
  const reason = call.fault?.toString() ?? limit ?? `the budget of ${plural(budget, 'step')} is used up`;
  return { halted, value: null, steps, reason };
}
