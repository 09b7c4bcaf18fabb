// The way of a fault from the instruction that threw it to a handler, or out of the program.
import { placeOf } from '../../errors';
import type { Fault } from '../../errors';
import { WIDTH } from '../bytecode';
import { ErrorValue, leavingGenerator } from '../exceptions';
import { isGenerator } from '../generators';
import { strain } from '../meter';
import { Raised } from '../raised';
import type { Stack } from './stack';

/** An exception costs no step, and the engine far more than one. */
const THROWING = 32;

/** Where the program is in its own text. Within a built-in, that is the call. */
function placeIn({ program: { places }, pc, request, depth, calls }: Stack): number {
  let place = places[pc / WIDTH - (request ? 1 : 0)];
  for (let i = depth - 2; place < 0 && i > 0; i -= 2) place = places[calls[i] / WIDTH - 1];
  return Math.max(0, place);
}

/** Closes calls until one has a handler. Returns the fault if none has. */
function unwind(stack: Stack, raised: Raised): Raised | undefined {
  for (let fault = raised; ; stack.pc = stack.close() - WIDTH) {
    const handler = stack.program.handlers[stack.pc / WIDTH];
    if (handler) {
      stack.registers[stack.base + handler.register] = ErrorValue.of(fault);
      stack.pc = handler.address;
      return undefined;
    }
    if (stack.depth === 0) return fault;
    const owner = stack.registers[stack.base - 1];
    if (!isGenerator(owner)) continue;
    owner.finish(null);
    fault = leavingGenerator(fault);
  }
}

/** Returns the address of the handler that takes the fault, or throws it with its line. */
export function handle(stack: Stack, thrown: Fault): number {
  let [fault, place] = [thrown, placeIn(stack)];
  // What goes wrong in a request belongs to another computation.
  if (thrown instanceof Raised && !stack.request) {
    strain(THROWING);
    place = thrown.place ??= place;
    const uncaught = unwind(stack, thrown);
    if (!uncaught) return stack.pc;
    fault = uncaught;
  }
  const { source } = stack.program;
  fault.line ??= placeOf(source, place).line;
  fault.site ??= { source, line: fault.line, message: fault.message };
  throw fault;
}
