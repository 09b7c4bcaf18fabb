import { Fault } from '../errors';
import { WIDTH } from './bytecode';
import type { Program } from './bytecode';
import { Undrained } from './generators';
import { weigh } from './heap';
import { meter, openMeter, STARVED } from './meter';
import { enter } from './running/calls';
import { detour } from './running/detours';
import { settle } from './running/instructions';
import { LEAST_ROOM, Stack } from './running/stack';
import type { Globals } from './running/stack';
import { run } from './running/tiers';
import { handle } from './running/unwinding';
import { Closure, UNNAMED } from './values';
import type { Value } from './values';
import { Weighing } from './weighing';
import { Detour } from './written';

export type { Globals };

/** One call of a compiled function, which can pause after any step. */
export class Thread {
  /** Steps used so far. */
  clock = 0;
  result: Value | undefined = undefined;

  /** The words that it has allocated, roughly. */
  allocated = 0;

  private readonly stack: Stack;
  private weighing: Weighing | undefined;
  private roomGiven = LEAST_ROOM;
  private begun = false;
  /** With fewer steps than this, it cannot go on. */
  private needed = 1;

  /** Runs the top level into `globals` if `load`; then, if `name` is given, calls that function. */
  constructor(
    program: Program,
    globals: Globals,
    host: unknown,
    private load: boolean,
    private name?: string,
    private readonly args: Value[] = [],
  ) {
    this.stack = new Stack(program, globals, host);
  }

  /** Runs until `clock` would pass `limit`. Returns true when done, false when paused, or a request to the driver. */
  resume(limit: number): unknown {
    if (limit - this.clock < this.needed) return false;
    this.needed = 0;
    this.stack.fuel = limit - this.clock;
    const { strain } = meter;
    try {
      for (;;)
        try {
          return this.advance(strain);
        } catch (error) {
          if (error === STARVED) {
            this.needed = meter.cost;
            return false;
          }
          this.recover(error);
        }
    } finally {
      this.clock = limit - this.stack.fuel;
      this.account();
    }
  }

  /** The bytes that it keeps while it is paused. */
  get weight(): number {
    return this.weighing?.bytes ?? 0;
  }

  private account(): void {
    const { stack } = this;
    const fresh = this.roomGiven - stack.room - this.allocated;
    this.allocated += fresh;
    if (this.result === undefined && (this.weighing ??= new Weighing()).isDueAfter(fresh))
      this.weighing.weigh([stack.registers, stack.globals as Value[]]);
  }

  private advance(strain: number): unknown {
    const { stack } = this;
    for (;;) {
      if (stack.request) {
        openMeter(Infinity);
        const { done, value } = stack.request.next();
        stack.fuel -= meter.cost;
        if (!done) return value;
        stack.request = undefined;
        stack.registers[stack.base + stack.program.code[stack.pc - WIDTH + 1]] = value;
      }
      if (stack.room < 0) {
        const room = Math.max(LEAST_ROOM, weigh([stack.registers, stack.globals as Value[]]));
        this.roomGiven += room - stack.room;
        stack.room = room;
        // Its steps say too little of its work, so the driver gets a turn.
        if (meter.strain > strain && stack.fuel >= 0) return 0;
      }
      if (stack.fuel < 0) return false;
      if (stack.pc === 0 && !this.begin()) return true;
      if (!run(stack)) return false;
    }
  }

  /** Goes on after an instruction has thrown, or throws a fault that names its line. */
  private recover(thrown: unknown): void {
    const { stack } = this;
    let error = thrown;
    if (error instanceof Undrained || error instanceof Detour)
      try {
        return settle(stack, detour(stack, error));
      } catch (limit) {
        error = limit;
      }
    if (!(error instanceof Fault) || stack.pc === 0) throw error;
    settle(stack, handle(stack, error));
  }

  /** Starts the next outermost call, if there is one. The first costs the thread's first step. */
  private begin(): boolean {
    const { stack } = this;
    const { program, registers } = stack;
    if (!this.begun) stack.fuel--;
    this.begun = true;
    if (this.load) {
      this.load = false;
      registers[0] = new Closure(program.routines[0], []);
      stack.pc = enter(stack, 0, [], UNNAMED, 0);
    } else if (this.name !== undefined) {
      const callee = stack.globals[program.names.indexOf(this.name)];
      if (!(callee instanceof Closure)) throw new Fault(`${this.name} is not a function`);
      this.name = undefined;
      registers[0] = callee;
      stack.pc = enter(stack, 0, this.args, UNNAMED, 0);
    } else this.result = registers[0];
    return this.result === undefined;
  }
}
