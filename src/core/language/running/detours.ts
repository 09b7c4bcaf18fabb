// Calling a written built-in in the middle of an instruction.
import { LANDING, Op, WIDTH } from '../bytecode';
import type { Undrained } from '../generators';
import { meter } from '../meter';
import { ON_GENERATORS } from '../prelude';
import { UNNAMED } from '../values';
import type { Value } from '../values';
import { Detour } from '../written';
import { enter } from './calls';
import { row } from './stack';
import type { Stack } from './stack';

const isMembership = (op: Op) => op === Op.In || op === Op.NotIn;

/** Returns the built-in's first address. `land` takes the instruction up again. */
export function detour(stack: Stack, cause: Undrained | Detour): number {
  const { pc, registers, program } = stack;
  const { code } = program;
  const top = stack.base + program.frames[pc / WIDTH];
  const [name, extra]: [string, Value[]] = isMembership(code[pc])
    ? ['contains', [registers[stack.base + code[pc + 2]]]]
    : code[pc] === Op.Unpack
      ? ['unpack', [code[pc + 3]]]
      : ['drain', []];
  const { fn, args } =
    cause instanceof Detour ? cause : { fn: ON_GENERATORS.get(name)!, args: [...cause.generators, ...extra] };
  meter.cost++;
  stack.open(top, 1, pc + WIDTH);
  registers[top] = cause instanceof Detour || name === 'contains';
  registers[top + 1] = program.link(fn);
  return enter(stack, top + 1, args, UNNAMED, LANDING);
}

export function land(stack: Stack): number {
  const { code } = stack.program;
  const [answers, result] = row(stack.registers, stack.base - 1, 2);
  const pc = stack.close() - WIDTH;
  if (!answers) return pc;
  if (isMembership(code[pc])) return result === (code[pc] === Op.In) ? code[pc + 1] : pc + WIDTH;
  stack.registers[stack.base + code[pc + 1]] = result;
  return pc + WIDTH;
}
