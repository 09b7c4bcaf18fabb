// Calls of functions and built-ins, in full generality.
import { bind } from '../arguments';
import { WIDTH } from '../bytecode';
import { anyGenerator, Undrained } from '../generators';
import { placeKeywords } from '../keywords';
import { charge } from '../meter';
import { standIn } from '../prelude';
import { Raised } from '../raised';
import { Bound, Closure, Native, typeName, UNNAMED } from '../values';
import type { Named, Value } from '../values';
import { Written } from '../written';
import type { Stack } from './stack';

/** Opens a call of the function in register `slot`, and returns its first address. */
export function enter(stack: Stack, slot: number, args: Value[], named: Named, back: number): number {
  const callee = stack.registers[slot] as Closure;
  const { direct, registers, entry } = callee.routine;
  const values = args.length === direct && named === UNNAMED ? args : bind(callee, args, named);
  stack.open(slot, registers, back);
  stack.fill(values);
  return entry;
}

/** Calls anything, for a result in register `slot`. Returns the address to go to, if that is not the next. */
export function call(
  stack: Stack,
  callee: Value,
  slot: number,
  args: Value[],
  named = UNNAMED,
): number | void {
  if (callee instanceof Bound) return call(stack, callee.method, slot, [callee.owner, ...args], named);
  if (callee instanceof Native) return callBuiltin(stack, callee, slot, args, named);
  if (!(callee instanceof Closure)) throw new Raised('TypeError', `${typeName(callee)} cannot be called`);
  charge(1);
  stack.registers[slot] = callee;
  return enter(stack, slot, args, named, stack.pc + WIDTH);
}

/** What all of JavaScript's generators inherit from. */
const REQUEST: object = Object.getPrototypeOf(function* () {}).prototype;

const isRequest = (result: unknown): result is Generator<unknown, Value, void> =>
  typeof result === 'object' && Object.prototype.isPrototypeOf.call(REQUEST, result!);

export function callBuiltin(
  stack: Stack,
  native: Native,
  slot: number,
  args: Value[],
  named: Named,
): number | void {
  const plain = named === UNNAMED && !anyGenerator(args);
  const written = native instanceof Written ? native : plain ? undefined : standIn(native, args, named);
  if (written) return call(stack, stack.program.link(written), slot, args, named);
  const rest = plain ? named : placeKeywords(native.name, native.keywords, native.least, args, named);
  if (args.length < native.least || args.length > native.most)
    throw new Raised('TypeError', `wrong number of arguments for ${native.name}()`);
  let result;
  try {
    result = native.run(args, stack.host as never, rest);
  } catch (error) {
    throw error instanceof Undrained ? error.among([...args, ...rest.values()]) : error;
  }
  if (isRequest(result)) stack.request = result;
  else stack.registers[slot] = result;
}
