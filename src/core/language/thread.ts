import { Fault, placeOf } from '../errors';
import { grouped, plural } from '../notation';
import { bind, namedIn } from './arguments';
import { LANDING, Op, WIDTH } from './bytecode';
import type { Program } from './bytecode';
import { contains, getItem, lengthOf, setItem } from './collections';
import { equal, less } from './comparison';
import { ErrorValue, leavingGenerator } from './exceptions';
import { anyGenerator, isGenerator, PyGenerator, Undrained } from './generators';
import { weigh } from './heap';
import { OPERATORS } from './integers';
import { interpret, Pause } from './interpret';
import { itemsOf } from './iterators';
import { placeKeywords } from './keywords';
import { charge, meter, openMeter, STARVED } from './meter';
import { METHODS } from './methods';
import { ON_GENERATORS, standIn } from './prelude';
import { operate, operateInPlace } from './primitives';
import { Raised } from './raised';
import { Bound, Cell, Closure, Iter, Native, rowOf, truth, typeName, UNNAMED } from './values';
import type { Dict, Named, Value } from './values';
import { Detour, Written } from './written';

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

  /** The code that the inner loop is running. Linking a built-in replaces the program's. */
  private code: Int32Array | undefined;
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
      for (;;)
        try {
          return this.advance();
        } catch (error) {
          if (error === STARVED) {
            this.needed = meter.cost;
            return false;
          }
          this.recover(error);
        }
    } finally {
      this.clock = limit - this.fuel;
    }
  }

  private advance(): unknown {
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
      this.code = this.program.code;
      const pause = interpret(this);
      if (pause === Pause.Spent) return false;
      if (pause === Pause.Heavy) this.checkHeap();
    }
  }

  /** Goes on after an instruction has thrown, or throws a fault that names its line. */
  private recover(thrown: unknown): void {
    let error = thrown;
    if (error instanceof Undrained || error instanceof Detour)
      try {
        return this.settle(this.detour(error));
      } catch (limit) {
        error = limit;
      }
    if (!(error instanceof Fault) || this.pc === 0) throw error;
    let [fault, place] = [error, this.place()];
    // What goes wrong in a request belongs to another computation.
    if (error instanceof Raised && !this.request) {
      place = error.place ??= place;
      const uncaught = this.unwind(error);
      if (!uncaught) return this.settle(this.pc);
      fault = uncaught;
    }
    const { source } = this.program;
    fault.line ??= placeOf(source, place).line;
    fault.site ??= { source, line: fault.line, message: fault.message };
    throw fault;
  }

  /** Pays for an instruction that was cut short. */
  private settle(address: number): void {
    this.pc = address;
    this.fuel -= meter.cost;
    this.churn += 16 + 4 * meter.cost;
  }

  /** Where the program is in its own text. Within a built-in, that is the call. */
  private place(): number {
    const { places } = this.program;
    let place = places[this.pc / WIDTH - (this.request ? 1 : 0)];
    for (let i = this.depth - 2; place < 0 && i > 0; i -= 2) place = places[this.calls[i] / WIDTH - 1];
    return Math.max(0, place);
  }

  /** Closes calls until one has a handler. Returns the fault if none has. */
  private unwind(raised: Raised): Raised | undefined {
    for (let fault = raised; ; this.pc = this.close() - WIDTH) {
      const handler = this.program.handlers[this.pc / WIDTH];
      if (handler) {
        this.registers[this.base + handler.register] = ErrorValue.of(fault);
        this.pc = handler.address;
        return undefined;
      }
      if (this.depth === 0) return fault;
      const owner = this.registers[this.base - 1];
      if (!isGenerator(owner)) continue;
      owner.finish(null);
      fault = leavingGenerator(fault);
    }
  }

  /** Calls a written built-in in the middle of an instruction. `land` takes the instruction up again. */
  private detour(cause: Undrained | Detour): number {
    const { code, frames } = this.program;
    const { pc, registers } = this;
    const slot = this.base + frames[pc / WIDTH];
    const [name, extra]: [string, Value[]] =
      code[pc] === Op.In || code[pc] === Op.NotIn
        ? ['contains', [registers[this.base + code[pc + 2]]]]
        : code[pc] === Op.Unpack
          ? ['unpack', [code[pc + 3]]]
          : ['drain', []];
    const { fn, args } =
      cause instanceof Detour
        ? cause
        : { fn: ON_GENERATORS.get(name)!, args: [...cause.generators, ...extra] };
    meter.cost++;
    this.open(slot, 1, pc + WIDTH);
    registers[slot] = cause instanceof Detour || name === 'contains';
    registers[slot + 1] = this.program.link(fn);
    return this.enter(slot + 1, args, UNNAMED, LANDING);
  }

  private land(): number {
    const { code } = this.program;
    const [answers, result] = this.registers.slice(this.base - 1, this.base + 1);
    const pc = this.close() - WIDTH;
    if (!answers) return pc;
    if (code[pc] === Op.In || code[pc] === Op.NotIn)
      return result === (code[pc] === Op.In) ? code[pc + 1] : pc + WIDTH;
    this.registers[this.base + code[pc + 1]] = result;
    return pc + WIDTH;
  }

  /** Starts the next outermost call, if there is one. The first costs the thread's first step. */
  private begin(): boolean {
    if (this.registers.length === 1) this.fuel--;
    if (this.load) {
      this.load = false;
      this.registers[0] = new Closure(this.program.routines[0], []);
      this.pc = this.enter(0, [], UNNAMED, 0);
    } else if (this.name !== undefined) {
      const callee = this.globals[this.program.names.indexOf(this.name)];
      if (!(callee instanceof Closure)) throw new Fault(`${this.name} is not a function`);
      this.name = undefined;
      this.registers[0] = callee;
      this.pc = this.enter(0, this.args, UNNAMED, 0);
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
    return this.request !== undefined || this.code !== this.program.code;
  }

  /** Opens a frame of `size` registers after `slot`. */
  private open(slot: number, size: number, back: number): void {
    const { registers, calls } = this;
    if (this.depth >= 2 * DEEPEST_CALL || registers.length > MOST_REGISTERS)
      throw new Fault(`the recursion is too deep: at most ${grouped(DEEPEST_CALL)} calls may be open`, true);
    while (registers.length <= slot + size + 1) registers.push(null);
    calls[this.depth++] = back;
    calls[this.depth++] = this.base;
    this.base = slot + 1;
  }

  /** Closes the running frame, and returns the address to go back to. */
  private close(): number {
    this.base = this.calls[--this.depth];
    return this.calls[--this.depth];
  }

  private fill(values: Value[]): void {
    for (let i = 0; i < values.length; i++) this.registers[this.base + i] = values[i];
  }

  /** Opens a call of the function in register `slot`, and returns its first address. */
  private enter(slot: number, args: Value[], named: Named, back: number): number {
    const callee = this.registers[slot] as Closure;
    const values = bind(callee, args, named);
    this.open(slot, callee.routine.registers, back);
    this.fill(values);
    return callee.routine.entry;
  }

  /** Calls anything, for a result in register `slot`. Returns the address to go to, if that is not the next. */
  private call(callee: Value, slot: number, args: Value[], named = UNNAMED): number | undefined {
    if (callee instanceof Bound) return this.call(callee.method, slot, [callee.owner, ...args], named);
    if (callee instanceof Native) return this.callBuiltin(callee, slot, args, named);
    if (!(callee instanceof Closure)) throw new Raised('TypeError', `${typeName(callee)} cannot be called`);
    charge(1);
    this.registers[slot] = callee;
    return this.enter(slot, args, named, this.pc + WIDTH);
  }

  private callBuiltin(native: Native, slot: number, args: Value[], named: Named): number | undefined {
    const plain = named === UNNAMED && !anyGenerator(args);
    const written = native instanceof Written ? native : plain ? undefined : standIn(native, args, named);
    if (written) return this.call(this.program.link(written), slot, args, named);
    const rest = plain ? named : placeKeywords(native.name, native.keywords, native.least, args, named);
    if (args.length < native.least || args.length > native.most)
      throw new Raised('TypeError', `wrong number of arguments for ${native.name}()`);
    let result;
    try {
      result = native.run(args, this.host as never, rest);
    } catch (error) {
      throw error instanceof Undrained ? error.among([...args, ...rest.values()]) : error;
    }
    if (typeof result === 'object' && result !== null && 'throw' in result) this.request = result;
    else this.registers[slot] = result;
    return undefined;
  }

  /** Runs a generator above the registers of the loop that wants its next item. */
  private wake(generator: PyGenerator): number {
    const { pc, program } = this;
    if (generator.state === 'running') throw new Raised('ValueError', 'generator already executing');
    charge(1);
    const slot = this.base + program.frames[pc / WIDTH];
    this.open(slot, program.frames[generator.pc / WIDTH], pc + WIDTH);
    this.registers[slot] = generator;
    this.fill(generator.registers);
    const { state, sent, thrown } = generator;
    if (state === 'suspended') this.registers[this.base + program.code[generator.pc + 1]] = sent;
    generator.state = 'running';
    generator.sent = null;
    generator.thrown = undefined;
    this.pc = generator.pc;
    if (thrown) throw thrown.fault();
    return generator.pc + WIDTH;
  }

  private suspend(item: Value, kept: number): number {
    const { registers, base } = this;
    const generator = registers[base - 1] as PyGenerator;
    generator.state = 'suspended';
    generator.pc = this.pc;
    generator.registers = registers.slice(base, base + kept);
    const loop = this.close() - WIDTH;
    registers[this.base + this.program.code[loop + 3]] = item;
    return this.program.code[loop + 1];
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
        if (iterator instanceof PyGenerator && iterator.state !== 'done') return this.wake(iterator);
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
        throw new Raised(
          op === Op.Global ? 'NameError' : 'UnboundLocalError',
          `${program.names[b]} is used before it has a value`,
        );
      case Op.Call:
        return this.call(r[base + a], base + a, argumentsAt(r, base + a + 1, b));
      case Op.Apply:
        return this.callBuiltin(program.natives[b], base + a, argumentsAt(r, base + a, c), UNNAMED);
      case Op.Invoke:
        return this.call(
          r[base + a],
          base + a,
          (r[base + a + 1] as Value[]).slice(),
          namedIn(r[base + a + 2] as Dict),
        );
      case Op.Generate:
        r[base + a] = new PyGenerator(pc + WIDTH, r.slice(base, base + b));
        break;
      case Op.Yield:
        return this.suspend(r[base + a], b);
      case Op.Finish:
        (r[base - 1] as PyGenerator).finish(r[base + a]);
        return this.close();
      case Op.Land:
        return this.land();
      case Op.Unpack: {
        const items = rowOf(r[base + b]) ?? itemsOf(r[base + b]);
        if (items.length !== c)
          throw new Raised('ValueError', `${plural(items.length, 'value')} cannot be unpacked into ${c}`);
        for (let i = 0; i < c; i++) r[base + a + i] = items[i];
        break;
      }
      case Op.Function: {
        const routine = program.routines[b];
        r[base + a] = new Closure(routine, r.slice(base + a, base + a + routine.firstCell + routine.cells));
        break;
      }
      case Op.Box:
        r[base + a] = new Cell(r[base + a]);
        break;
    }
    return undefined;
  }
}

/** Literals are quicker than `slice`. */
function argumentsAt(registers: Value[], first: number, count: number): Value[] {
  if (count === 1) return [registers[first]];
  return count === 2 ? [registers[first], registers[first + 1]] : registers.slice(first, first + count);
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
