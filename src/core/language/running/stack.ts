import { Fault } from '../../errors';
import { grouped } from '../../notation';
import type { Program } from '../bytecode';
import type { Value } from '../values';

const DEEPEST_CALL = 200_000;
const MOST_REGISTERS = 2 ** 23;
export const LEAST_ROOM = 2 ** 23;
/** The words that an instruction is taken to allocate, besides those that its steps pay for. */
export const CHURN = 16;

/** Enough that a short call need not add any. */
const FIRST_REGISTERS: Value[] = [...Array(16)].map(() => null);

export type Globals = (Value | undefined)[];

/** Runs from `pc`, and returns the address at which another runner should go on, `HANDOVER` or `SPENT`. */
export type Runner = (stack: Stack, pc: number, nesting: number) => number;

/** All that a running program consists of. It is complete between any two instructions, however they are run. */
export class Stack {
  readonly registers: Value[] = FIRST_REGISTERS.slice();
  /** A return address and a register base for each open call. */
  readonly calls: number[] = [0, 0, 0, 0];
  depth = 0;
  pc = 0;
  base = 0;
  /** The steps that it may still take. Negative while it owes some. */
  fuel = 0;
  /** Roughly, the words that it may allocate before the heap is weighed again. */
  room = LEAST_ROOM;
  /** A built-in that is waiting for the driver. */
  request: Generator<unknown, Value, void> | undefined = undefined;
  /** What ran out of steps. With thousands suspended, looking it up again would miss the processor's cache. */
  runner: Runner | undefined = undefined;

  constructor(
    readonly program: Program,
    readonly globals: Globals,
    readonly host: unknown,
  ) {}

  get canOpen(): boolean {
    return this.depth < 2 * DEEPEST_CALL && this.registers.length <= MOST_REGISTERS;
  }

  /** Opens a frame of `size` registers after `slot`. */
  open(slot: number, size: number, back: number): void {
    const { registers, calls } = this;
    if (!this.canOpen)
      throw new Fault(`the recursion is too deep: at most ${grouped(DEEPEST_CALL)} calls may be open`, true);
    while (registers.length <= slot + size + 1) registers.push(null);
    calls[this.depth++] = back;
    calls[this.depth++] = this.base;
    this.base = slot + 1;
  }

  /** Closes the running frame, and returns the address to go back to. */
  close(): number {
    this.base = this.calls[--this.depth];
    return this.calls[--this.depth];
  }

  fill(values: Value[]): void {
    const { registers, base } = this;
    for (let i = 0; i < values.length; i++) registers[base + i] = values[i];
  }
}

/** The values of `count` registers. Literals are quicker than `slice`. */
export function row(r: Value[], first: number, count: number): Value[] {
  if (count < 2) return count === 0 ? [] : [r[first]];
  if (count === 2) return [r[first], r[first + 1]];
  return count === 3 ? [r[first], r[first + 1], r[first + 2]] : r.slice(first, first + count);
}
