import type { Routine } from './routine';
import type { Closure, Native, Value } from './values';
import type { Written } from './written';

/** Every instruction is four words: the operation and its operands a, b, c. */
export const WIDTH = 4;

/** r[·] is a register of the running function. A name ending in `K` takes its last number as it stands. */
export const enum Op {
  Move, // r[a] = r[b]
  Integer, // r[a] = b
  Constant, // r[a] = constants[b]
  Add, // r[a] = r[b] + r[c]
  Subtract,
  Multiply,
  Divide,
  Modulo,
  AddK,
  SubtractK,
  MultiplyK,
  DivideK,
  ModuloK,
  AndK,
  ShiftK,
  Less, // go to a if r[b] < r[c]
  NotLess,
  LessEqual,
  NotLessEqual,
  Equal,
  NotEqual,
  In,
  NotIn,
  Is,
  IsNot,
  LessK,
  NotLessK,
  GreaterK,
  NotGreaterK,
  EqualK,
  NotEqualK,
  True, // go to a if r[b] is true
  False,
  Jump, // go to a
  Turn, // one step, and go to a
  NextPair, // may do the work of the following Next and of the Unpack at its a, into r[c] and r[c + 1], and go to a
  Next, // if iterator r[b] has more: one step, r[c] = its item, and go to a
  Item, // r[a] = r[b][r[c]]
  SetItem, // r[a][r[b]] = r[c]
  Append, // r[b].append(r[c]), r[a] = None
  Length, // r[a] = len(r[b])
  Global, // r[a] = globals[b]
  SetGlobal, // globals[a] = r[b]
  Call, // one step, r[a] = r[a](r[a + 1], …, r[a + b])
  Return, // r[a]
  Grow, // r[a] = r[b] + r[c], in place for a list
  Apply, // r[a] = natives[b](r[a], …, r[a + c − 1])
  Unpack, // r[a], …, r[a + c − 1] = r[b]
  Function, // r[a] = routines[b], with its defaults and cells from r[a] on
  Outer, // r[a] = cell b of the running function
  Clear, // r[a] has no value yet
  Check, // fail if r[a] has no value; names[b] is its name
  Box, // r[a] = a new cell holding r[a]
  Unbox, // r[a] = the value in cell r[b]
  SetBox, // cell r[a] takes r[b]
  Halt,
  Invoke, // as Call, with a list of arguments in r[a + 1] and a dict of keywords in r[a + 2]
  Generate, // r[a] = a generator that goes on after the next instruction, with the first b registers
  Yield, // hand over r[a], and keep the first b registers; r[a] = what is sent
  Finish, // a generator returns r[a]
  Land, // a detour has returned
}

export const isJump = (op: Op): boolean => op >= Op.Less && op <= Op.Next;

/** A built-in's shortcut, for `count` arguments. Undefined if it does not apply. */
export type QuickBuiltin = (count: number, ...args: Value[]) => Value | undefined;

/** Where a simple operand is found. */
export interface Source {
  kind: 'register' | 'global' | 'constant';
  index: number;
}

/** What follows a multiplication in `(a * b + addend) % modulus`. The result goes to `target`, and `next` comes after. */
export interface Residue {
  addend: Source;
  modulus: Source;
  target: number;
  next: number;
}

/** Every program starts with `Halt`, where the outermost call returns, and `Land`. */
export const LANDING = WIDTH;

export interface Program {
  source: string;
  code: Int32Array;
  /** For each instruction, its offset in the source, or −1 in a built-in. */
  places: number[];
  /** For each instruction, how many registers its function has. */
  frames: number[];
  /** For each instruction, where an exception goes, and the register that takes it. */
  handlers: ({ address: number; register: number } | undefined)[];
  /** By the address of the multiplication, divided by `WIDTH`. */
  residues: (Residue | undefined)[];
  constants: Value[];
  natives: Native[];
  /** For each of the natives, its shortcut. */
  shortcuts: (QuickBuiltin | undefined)[];
  /** The globals, then other names that messages need. */
  names: string[];
  globals: number;
  /** The top level comes first. */
  routines: Routine[];
  /** The functions that the top level defines. */
  exports: Map<string, Routine>;
  /** For each instruction, what the tiers know of it: its arrivals, its stretch, and the code that starts there. */
  visits: number[];
  stretches: unknown[];
  runners: unknown[];
  /** Compiles a built-in onto the end of `code`, the first time that it is needed. */
  link(fn: Written): Closure;
}
