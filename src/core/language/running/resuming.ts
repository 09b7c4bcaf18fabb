// A generator runs above the registers of the loop that wants its next item.
import { WIDTH } from '../bytecode';
import { PyGenerator } from '../generators';
import { charge } from '../meter';
import { Raised } from '../raised';
import type { Value } from '../values';
import type { Stack } from './stack';

/** Moves the generator's frame onto the stack, for the loop at that address. */
function restore(stack: Stack, generator: PyGenerator, loop: number): void {
  const { program, registers } = stack;
  const slot = stack.base + program.frames[loop >> 2];
  stack.open(slot, program.frames[generator.pc >> 2], loop + WIDTH);
  registers[slot] = generator;
  stack.fill(generator.registers);
  if (generator.state === 'suspended')
    registers[stack.base + program.code[generator.pc + 1]] = generator.sent;
  generator.state = 'running';
  generator.sent = null;
}

export function wake(stack: Stack, generator: PyGenerator): number {
  const { state, thrown, pc } = generator;
  if (state === 'running') throw new Raised('ValueError', 'generator already executing');
  charge(1);
  restore(stack, generator, stack.pc);
  generator.thrown = undefined;
  stack.pc = pc;
  if (thrown) throw thrown.fault();
  return pc + WIDTH;
}

/** The shortcut of `wake`, where nothing can go wrong. */
export function resumed(stack: Stack, source: Value, loop: number): number | undefined {
  if (!(source instanceof PyGenerator) || source.state !== 'suspended' || source.thrown || !stack.canOpen)
    return undefined;
  restore(stack, source, loop);
  return source.pc + WIDTH;
}

export function suspend(stack: Stack, pc: number, item: Value, kept: number): number {
  const { registers, base } = stack;
  const { code } = stack.program;
  const generator = registers[base - 1] as PyGenerator;
  const saved = generator.registers;
  generator.state = 'suspended';
  generator.pc = pc;
  if (saved.length === kept) for (let i = 0; i < kept; i++) saved[i] = registers[base + i];
  else generator.registers = registers.slice(base, base + kept);
  const loop = stack.close() - WIDTH;
  registers[stack.base + code[loop + 3]] = item;
  return code[loop + 1];
}
