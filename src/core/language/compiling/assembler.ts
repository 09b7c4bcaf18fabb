import { Op, WIDTH } from '../bytecode';
import type { Program } from '../bytecode';
import type { Scope } from './scope';
import type { Expression, Of } from '../reading/syntax';
import type { Native } from '../values';

/** Present for the functions of a built-in, which see these names and none of the program's. */
export type Companions = ReadonlyMap<string, Native>;

/** A program while it is compiled. */
export interface Draft extends Omit<Program, 'code' | 'link'> {
  code: number[];
  builtins: ReadonlyMap<string, Native>;
  /** Function bodies still to compile, with the outer names that each sees. */
  queue: { fn: Of<'function'>; cells: string[]; companions?: Companions }[];
}

export class Label {
  address = -1;
  readonly uses: number[] = [];
}

export class Handler extends Label {
  constructor(readonly register: number) {
    super();
  }
}

export function intern<T>(pool: T[], item: T): number {
  const known = pool.indexOf(item);
  return known >= 0 ? known : pool.push(item) - 1;
}

/** Lays out one function's instructions, and knows where each of its variables lives. */
export class Assembler {
  /** Locals sure to have a value here. Reading any other is checked. */
  assigned = new Set<string>();
  /** Registers that must start empty, because some read of them is checked. */
  readonly checked = new Set<number>();
  readonly variables: string[];
  registers: number;
  top: number;
  place = 0;
  private handler: Handler | undefined;

  constructor(
    readonly draft: Draft,
    readonly scope: Scope,
    readonly cells: string[],
    readonly companions?: Companions,
  ) {
    this.variables = [...scope.locals, ...cells];
    this.registers = this.top = this.variables.length;
  }

  emit(op: Op, a = 0, b = 0, c = 0): void {
    this.draft.code.push(op, a, b, c);
    this.draft.places.push(this.companions ? -1 : this.place);
    this.draft.handlers.push(this.handler);
    this.draft.residues.push(undefined);
  }

  /** An exception in what `body` emits goes to `handler`. */
  guarded(handler: Handler, body: () => void): void {
    const outer = this.handler;
    this.handler = handler;
    body();
    this.handler = outer;
  }

  jump(op: Op, label: Label, b = 0, c = 0): void {
    label.uses.push(this.draft.code.length + 1);
    this.emit(op, label.address, b, c);
  }

  mark(label = new Label()): Label {
    label.address = this.draft.places.length * WIDTH;
    for (const use of label.uses) this.draft.code[use] = label.address;
    return label;
  }

  temporary(): number {
    this.registers = Math.max(this.registers, this.top + 1);
    return this.top++;
  }

  boxed(name: string): boolean {
    return this.cells.includes(name) || (this.scope.shared.has(name) && this.variables.includes(name));
  }

  /** The register of a plain local variable, or −1. */
  registerOf(node: Expression): number {
    return node.kind === 'name' && !this.boxed(node.name) ? this.variables.indexOf(node.name) : -1;
  }

  globalOf(name: string): number {
    const slot = this.draft.names.indexOf(name);
    return slot < this.draft.globals && !this.companions ? slot : -1;
  }

  defines(name: string): boolean {
    return this.variables.includes(name) || this.globalOf(name) >= 0;
  }

  builtin(name: string): Native | undefined {
    return this.companions?.get(name) ?? this.draft.builtins.get(name);
  }

  /** Returns the register that holds the variable: its own if it has one, else `spare`. */
  load(node: Of<'name'>, spare: number): number {
    const { name } = node;
    const own = this.variables.indexOf(name);
    if (own < 0) {
      this.emit(Op.Global, spare, this.globalOf(name));
      return spare;
    }
    const doubtful = !this.assigned.has(name) || this.scope.deleted.has(name) || this.cells.includes(name);
    // If the check fails and that is caught, the variable being assigned must have kept its value.
    const register = !this.boxed(name)
      ? own
      : doubtful && spare < this.variables.length
        ? this.temporary()
        : spare;
    if (this.boxed(name)) this.emit(Op.Unbox, register, own);
    if (doubtful) {
      this.checked.add(own);
      this.emit(Op.Check, register, intern(this.draft.names, name));
    }
    return register;
  }

  store(name: string, source: number): void {
    const own = this.variables.indexOf(name);
    if (own < 0) this.emit(Op.SetGlobal, this.globalOf(name), source);
    else if (this.boxed(name)) this.emit(Op.SetBox, own, source);
    else this.move(own, source);
    this.assigned.add(name);
  }

  move(to: number, from: number): void {
    if (to !== from) this.emit(Op.Move, to, from);
  }
}
