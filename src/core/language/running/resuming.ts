// A generator runs above the registers of the loop that wants its next item.
import { WIDTH } from '../bytecode';
import type { PyGenerator } from '../generators';
import { charge } from '../meter';
import { Raised } from '../raised';
import type { Value } from '../values';
import type { Stack } from './stack';

export function wake(stack: Stack, generator: PyGenerator): number {
  const { program, registers, top } = stack;
  const { state, sent, thrown, pc } = generator;
  if (state === 'running') throw new Raised('ValueError', 'generator already executing');
  charge(1);
  stack.open(top, program.frames[pc >> 2], stack.pc + WIDTH);
  registers[top] = generator;
  stack.fill(generator.registers);
  if (state === 'suspended') registers[stack.base + program.code[pc + 1]] = sent;
  generator.state = 'running';
  generator.sent = null;
  generator.thrown = undefined;
  stack.pc = pc;
  if (thrown) throw thrown.fault();
  return pc + WIDTH;
}

export function suspend(stack: Stack, item: Value, kept: number): number {
  const { registers, base } = stack;
  const { code } = stack.program;
  const generator = registers[base - 1] as PyGenerator;
  const saved = generator.registers;
  generator.state = 'suspended';
  generator.pc = stack.pc;
  if (saved.length === kept) for (let i = 0; i < kept; i++) saved[i] = registers[base + i];
  else generator.registers = registers.slice(base, base + kept);
  const loop = stack.close() - WIDTH;
  registers[stack.base + code[loop + 3]] = item;
  return code[loop + 1];
}
