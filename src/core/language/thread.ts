import { Fault, placeOf } from '../errors';
import { grouped, plural } from '../notation';
import { Op, WIDTH } from './bytecode';
import type { Program } from './bytecode';
import { contains, getItem, lengthOf, setItem } from './collections';
import { equal, less } from './comparison';
import { weigh } from './heap';
import { OPERATORS } from './integers';
import { interpret, Pause } from './interpret';
import { itemsOf } from './iterators';
import { charge, meter, openMeter, STARVED } from './meter';
import { METHODS } from './methods';
import { operate, operateInPlace } from './primitives';
import { Raised } from './raised';
import { Cell, Closure, Iter, Native, rowOf, truth, typeName, UNNAMED } from './values';
import type { Value } from './values';

const DEEPEST_CALL = 200_000;
const MOST_REGISTERS = 2 ** 23;
const LEAST_CHURN = 2 ** 23;

export type Globals = (Value | undefined)[];

/**
 * One call of a compiled function, which can pause after any step. `interpret` runs the common
 * instructions on small integers and lists; this class has the general meaning of each.
 */
export class Thread {
  /** Steps used so far. */
  clock = 0;
  result: Value | undefined;

  readonly registers: Value[] = [null];
  /** A return address and a register base for each open call. */
  readonly calls: number[] = [];
  depth = 0;
  pc = 0;
  base = 0;
  fuel = 0;
  /** Roughly, the words allocated since the heap was last weighed. */
  churn = 0;

  private weight = 0;
  private needed = 1;
  private request: Generator<unknown, Value, void> | undefined;

  /** Runs the top level into `globals` if `load`; then, if `name` is given, calls that function. */
  constructor(
    readonly program: Program,
    readonly globals: Globals,
    private readonly host: unknown,
    private load: boolean,
    private name?: string,
    private readonly args: Value[] = [],
  ) {}

  /** Runs until `clock` would pass `limit`. Returns true when done, false when paused, or a request to the driver. */
  resume(limit: number): unknown {
    if (limit - this.clock < this.needed) return false;
    this.needed = 0;
    this.fuel = limit - this.clock;
    try {
      for (;;) {
        if (this.request) {
          openMeter(Infinity);
          const { done, value } = this.request.next();
          this.fuel -= meter.cost;
          if (!done) return value;
          this.request = undefined;
          this.registers[this.base + this.program.code[this.pc - WIDTH + 1]] = value;
        }
        if (this.fuel < 0) return false;
        if (this.pc === 0 && !this.begin()) return true;
        const pause = interpret(this);
        if (pause === Pause.Spent) return false;
        if (pause === Pause.Heavy) this.checkHeap();
      }
    } catch (error) {
      if (error === STARVED) {
        this.needed = meter.cost;
        return false;
      }
      if (error instanceof Fault && this.pc > 0) {
        const at = this.pc / WIDTH - (this.request ? 1 : 0);
        error.line ??= placeOf(this.program.source, this.program.places[at]).line;
        error.site ??= { source: this.program.source, line: error.line, message: error.message };
      }
      throw error;
    } finally {
      this.clock = limit - this.fuel;
    }
  }

  /** Starts the next outermost call, if there is one. The first costs the thread's first step. */
  private begin(): boolean {
    if (this.registers.length === 1) this.fuel--;
    if (this.load) {
      this.load = false;
      this.registers[0] = new Closure(this.program.routines[0], []);
      this.pc = this.enter(0, 0, 0);
    } else if (this.name !== undefined) {
      const callee = this.globals[this.program.names.indexOf(this.name)];
      if (!(callee instanceof Closure)) throw new Fault(`${this.name} is not a function`);
      this.name = undefined;
      [callee, ...this.args].forEach((value, i) => (this.registers[i] = value));
      this.pc = this.enter(0, this.args.length, 0);
    } else this.result = this.registers[0];
    return this.result === undefined;
  }

  private checkHeap(): void {
    this.weight = weigh([this.registers, this.globals as Value[]]);
    this.churn = 0;
  }

  get heavy(): boolean {
    return this.churn > LEAST_CHURN && this.churn > this.weight;
  }

  get waiting(): boolean {
    return this.request !== undefined;
  }

  /** Opens a call of the function in register `slot`, and returns its first address. */
  private enter(slot: number, given: number, back: number): number {
    const { registers, calls } = this;
    const { routine, captured } = registers[slot] as Closure;
    const missing = routine.parameters - given;
    if (missing < 0 || missing > routine.defaults)
      throw new Raised(
        'TypeError',
        `${routine.name}() takes ${plural(routine.parameters, 'argument')}, and got ${given}`,
      );
    if (this.depth >= 2 * DEEPEST_CALL || registers.length > MOST_REGISTERS)
      throw new Fault(`the recursion is too deep: at most ${grouped(DEEPEST_CALL)} calls may be open`, true);
    while (registers.length <= slot + routine.registers + 1) registers.push(null);
    for (let i = 0; i < missing; i++)
      registers[slot + 1 + given + i] = captured[routine.defaults - missing + i];
    calls[this.depth++] = back;
    calls[this.depth++] = this.base;
    this.base = slot + 1;
    return routine.entry;
  }

  private invoke(native: Native, slot: number, first: number, count: number): void {
    if (count < native.least || count > native.most)
      throw new Raised('TypeError', `wrong number of arguments for ${native.name}()`);
    const result = native.run(this.registers.slice(first, first + count), this.host as never, UNNAMED);
    if (typeof result === 'object' && result !== null && 'throw' in result) this.request = result;
    else this.registers[slot] = result;
  }

  /** Carries out the instruction at `pc` in full generality, and pays for it. */
  execute(): void {
    openMeter(this.fuel);
    const { registers: r, base, pc } = this;
    const { code } = this.program;
    const op: Op = code[pc];
    // Arithmetic is kept apart from the rest, since on large numbers it comes here at every turn.
    if (op >= Op.Add && op <= Op.ShiftK) {
      const right = op < Op.AddK ? r[base + code[pc + 3]] : code[pc + 3];
      r[base + code[pc + 1]] = operate(
        OPERATORS[op - (op < Op.AddK ? Op.Add : Op.AddK)],
        r[base + code[pc + 2]],
        right,
      );
      this.pc += WIDTH;
    } else this.pc = this.perform() ?? pc + WIDTH;
    this.fuel -= meter.cost;
    this.churn += 16 + 4 * meter.cost + meter.unpaidWords;
  }

  /** Returns the address to go to, if that is not the next. */
  private perform(): number | undefined {
    const { registers: r, base, pc, program } = this;
    const op: Op = program.code[pc];
    const a = program.code[pc + 1];
    const b = program.code[pc + 2];
    const c = program.code[pc + 3];
    if (op >= Op.Less && op <= Op.False)
      return holds(op, r[base + b], op < Op.LessK ? r[base + c] : c) ? a : undefined;
    switch (op) {
      case Op.Grow:
        r[base + a] = operateInPlace('+', r[base + b], r[base + c]);
        break;
      case Op.Next: {
        const iterator = r[base + b] as Iter;
        charge(Math.min(1, iterator.left()));
        const item = iterator.next();
        if (item === undefined) break;
        r[base + c] = item;
        return a;
      }
      case Op.Item:
        r[base + a] = getItem(r[base + b], r[base + c]);
        break;
      case Op.SetItem:
        setItem(r[base + a], r[base + b], r[base + c]);
        break;
      case Op.Append:
        r[base + a] = METHODS.get('append')!.run(
          [r[base + b], r[base + c]],
          undefined as never,
          UNNAMED,
        ) as null;
        break;
      case Op.Length:
        r[base + a] = lengthOf(r[base + b]);
        break;
      case Op.Global:
      case Op.Check:
        throw new Fault(`${program.names[b]} is used before it has a value`);
      case Op.Call: {
        const callee = r[base + a];
        if (callee instanceof Closure) {
          charge(1);
          return this.enter(base + a, b, pc + WIDTH);
        }
        if (!(callee instanceof Native))
          throw new Raised('TypeError', `${typeName(callee)} cannot be called`);
        this.invoke(callee, base + a, base + a + 1, b);
        break;
      }
      case Op.Apply:
        this.invoke(program.natives[b], base + a, base + a, c);
        break;
      case Op.Unpack: {
        const items = rowOf(r[base + b]) ?? itemsOf(r[base + b]);
        if (items.length !== c)
          throw new Raised('ValueError', `${plural(items.length, 'value')} cannot be unpacked into ${c}`);
        for (let i = 0; i < c; i++) r[base + a + i] = items[i];
        break;
      }
      case Op.Function: {
        const routine = program.routines[b];
        r[base + a] = new Closure(routine, r.slice(base + a, base + a + routine.defaults + routine.cells));
        break;
      }
      case Op.Box:
        r[base + a] = new Cell(r[base + a]);
        break;
    }
    return undefined;
  }
}

/** The jumps come in pairs, a test and then its negation. */
function holds(op: Op, left: Value, right: Value): boolean {
  const negated = (op - Op.Less) % 2 === 1;
  switch (negated ? op - 1 : op) {
    case Op.Less:
    case Op.LessK:
      return less(left, right) !== negated;
    case Op.LessEqual:
      return less(left, right, true) !== negated;
    case Op.GreaterK:
      return less(right, left) !== negated;
    case Op.In:
      return contains(right, left) !== negated;
    case Op.True:
      return truth(left) !== negated;
    default:
      return equal(left, right) !== negated;
  }
}
