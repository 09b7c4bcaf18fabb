// The common cases of the instructions, as JavaScript text. The interpreter and all translated code are made of
// them. A shortcut that does not apply changes nothing and runs off its end, and then `execute` takes the
// instruction. They are text because the engine learns the types at each copy, and would pool those in a function.
//
// In scope are `stack`, its `r`, `base`, `calls` and `globals`, the program's tables, the spare variables
// x, y and z, and what `HELPERS` names.
import { Op } from '../bytecode';
import { addEntry, store } from '../collections';
import { PyGenerator } from '../generators';
import { Combiner, Counter, Walker } from '../iterators';
import { MOST_ITEMS } from '../meter';
import { rewriting } from '../rewrites';
import { Cell, Closure, Dict, keyOfPair, PySet, Tuple } from '../values';
import * as quick from './quick-operations';
import { residue } from './residues';
import { resumed, suspend } from './resuming';
import { CHURN, row } from './stack';

export const HELPERS = {
  Cell,
  Closure,
  Combiner,
  Counter,
  Dict,
  PyGenerator,
  PySet,
  Tuple,
  Walker,
  addEntry,
  keyOfPair,
  residue,
  resumed,
  rewriting,
  row,
  store,
  suspend,
  ...quick,
};

/** How one instruction's operands and exits are written. */
export interface Site {
  /** The operands, and the registers that they name. */
  a: string;
  b: string;
  c: string;
  A: string;
  B: string;
  C: string;
  /** The register after C. */
  D: string;
  /** A call of x on the number c and so many registers from A on. */
  applied: string;
  /** The instruction's address. */
  here: string;
  /** Statements that go on with the next instruction, go to address a, and pause for want of a step. */
  next: string;
  jump: string;
  pause: string;
  /** Goes to address a, for a turn of a loop. */
  turn: string;
  /** A test that a variable, x unless another is named, is of the class. It may fail for a subclass. */
  isA(kind: string, variable?: string): string;
  /** Goes to an address that is found as the program runs. */
  goTo(address: string): string;
  /** The same, for a function that is likely to come back here. */
  call(address: string): string;
  /** For where registers are kept in variables: leaves that place if so, and copies a row from `r`. */
  needsStack(condition: string): string;
  take(first: string, count: string): string;
}

type Shortcut = (site: Site) => string;

const SAFE = Number.MAX_SAFE_INTEGER;
const WORD = 2 ** 31;
const NUMBERS = `typeof x === 'number' && typeof y === 'number'`;

/** Books what a shortcut allocates. When it is time to weigh the heap, the shortcut does not apply. */
const booked = (words = CHURN) => `(stack.room -= ${words}) >= 0`;

/** A container that grows may meet the limit on memory, and the message names the line. */
const placed = (here: string) => `(stack.pc = ${here}) > 0`;

/** Each of these is given its operands in x and y. */
const onRegisters = (rest: Shortcut) => (site: Site) => `x = ${site.B}; y = ${site.C}; ${rest(site)}`;
const withConstant = (rest: Shortcut) => (site: Site) => `x = ${site.B}; y = ${site.c}; ${rest(site)}`;

/** Sets r[a] to `value`, unless that is undefined. */
const answer = (value: string, { A, next }: Site) =>
  `if ((z = ${value}) !== undefined) { ${A} = z; ${next} }`;

/** For what is not two safe integers with a safe result. */
const otherwise = (name: keyof typeof quick, site: Site) =>
  `if (${booked()}) ${answer(`${name}(x, y)`, site)}`;

const safely = (result: string, { A, next }: Site) =>
  `if (${NUMBERS} && (z = ${result}) <= ${SAFE} && z >= -${SAFE}) { ${A} = z; ${next} }`;

const sum: Shortcut = (site) =>
  `if (typeof y === 'boolean') y = y ? 1 : 0; ${safely('x + y', site)} ${otherwise('otherSum', site)}`;

const difference: Shortcut = (site) => `${safely('x - y', site)} ${otherwise('wideDifference', site)}`;

// Adding 0 turns −0 into 0.
const product: Shortcut = (site) =>
  `${safely('x * y + 0', site)}
   ${site.needsStack('true')}
   if (${booked()} && (z = residue(stack, ${site.here}, x, y)) !== undefined) { ${site.goTo('z')} }
   ${otherwise('wideProduct', site)}`;

const quotient: Shortcut = (site) =>
  `if (${NUMBERS} && y > 0) { ${site.A} = Math.floor(x / y); ${site.next} } ${otherwise('wideQuotient', site)}`;

const remainder: Shortcut = (site) =>
  `if (${NUMBERS} && y > 0) {
     if (x < 0) ${site.A} = y - 1 - (-1 - x) % y;
     else if (x < ${WORD} && y < ${WORD}) ${site.A} = (x | 0) % (y | 0) | 0;
     else ${site.A} = x - Math.floor(x / y) * y;
     ${site.next}
   }
   ${otherwise('wideRemainder', site)}`;

const branch = (test: string, { jump, next }: Site) => `{ if (${test}) { ${jump} } ${next} }`;

const ordered =
  (relation: string): Shortcut =>
  (site) =>
    `if (${NUMBERS}) ${branch(`x ${relation} y`, site)}`;

/** Jumps if the helper answers `sense`. It answers undefined if it cannot tell for nothing. */
const asking = (question: string, sense: boolean, site: Site) =>
  `if ((z = ${question}) !== undefined) ${branch(`z === ${sense}`, site)}`;

const equality =
  (sense: boolean): Shortcut =>
  (site) =>
    `${ordered(sense ? '===' : '!==')(site)} ${asking('same(x, y)', sense, site)}`;

/** Whether y is a pair, and the steps for its key are there. The key is then in z, and is yet to be paid for. */
const IS_PAIR = `typeof y === 'object' && stack.fuel >= 2 && (z = keyOfPair(y)) !== undefined`;
const PAY_PAIR = 'stack.fuel -= 2;';

const membership =
  (sense: boolean): Shortcut =>
  (site) =>
    `x = ${site.C}; y = ${site.B};
     if (typeof y === 'number') {
       if (${site.isA('PySet')}) ${branch(`x.members.has(y) === ${sense}`, site)}
       if (${site.isA('Dict')}) ${branch(`x.entries.has(y) === ${sense}`, site)}
     }
     else if (${IS_PAIR}) {
       if (${site.isA('PySet')}) { ${PAY_PAIR} ${branch(`x.members.has(z) === ${sense}`, site)} }
       if (${site.isA('Dict')}) { ${PAY_PAIR} ${branch(`x.entries.has(z) === ${sense}`, site)} }
     }
     ${asking('has(x, y)', sense, site)}`;

const truth =
  (sense: boolean): Shortcut =>
  (site) =>
    `x = ${site.B};
     if (typeof x === 'boolean') ${branch(`x === ${sense}`, site)}
     if (typeof x === 'number') ${branch(`x ${sense ? '!==' : '==='} 0`, site)}
     if (Array.isArray(x)) ${branch(`x.length ${sense ? '!==' : '==='} 0`, site)}
     ${branch(`truth(x) === ${sense}`, site)}`;

/** Engines compare with a literal at once, and with an unknown value by a call. */
const IDENTICAL = 'y === null ? x === null : x === y';

/** The iterators that shortcuts step themselves: whether one in a variable has an item, and how it is taken. */
const counts = (v: string) => `${v}.remaining > 0`;
const counted = (v: string, into: string) =>
  `${into} = ${v}.value; ${v}.value += ${v}.step; if (${v}.remaining < Infinity) ${v}.remaining--;`;
const walks = (v: string) => `${v}.position < ${v}.items.length`;
const walked = (v: string, into: string) => `${into} = ${v}.items[${v}.position++];`;
const isForward = (v: string, { isA }: Site) => `${isA('Walker', v)} && ${v}.step > 0`;

const step = ({ pause }: Site) => `if (stack.fuel < 1) { ${pause} } stack.fuel--;`;

export const SHORTCUTS: Partial<Record<Op, Shortcut>> = {
  [Op.Move]: ({ A, B, next }) => `${A} = ${B}; ${next}`,
  [Op.Integer]: ({ A, b, next }) => `${A} = ${b}; ${next}`,
  [Op.Constant]: ({ A, b, next }) => `${A} = constants[${b}]; ${next}`,
  [Op.Add]: onRegisters(sum),
  [Op.Grow]: onRegisters(sum),
  [Op.Subtract]: onRegisters(difference),
  [Op.Multiply]: onRegisters(product),
  [Op.Divide]: onRegisters(quotient),
  [Op.Modulo]: onRegisters(remainder),
  [Op.AddK]: withConstant(sum),
  [Op.SubtractK]: withConstant(difference),
  [Op.MultiplyK]: withConstant(product),
  [Op.DivideK]: withConstant(quotient),
  [Op.ModuloK]: withConstant(remainder),
  [Op.AndK]: withConstant(({ A, next }) => `if (${NUMBERS} && y >= 0) { ${A} = x & y; ${next} }`),
  [Op.ShiftK]: withConstant(
    ({ A, next }) =>
      `if (${NUMBERS} && y >= 0 && y < 31) { ${A} = (x | 0) === x ? x >> y : Math.floor(x / (1 << y)); ${next} }`,
  ),
  [Op.Less]: onRegisters(ordered('<')),
  [Op.NotLess]: onRegisters(ordered('>=')),
  [Op.LessEqual]: onRegisters(ordered('<=')),
  [Op.NotLessEqual]: onRegisters(ordered('>')),
  [Op.Equal]: onRegisters(equality(true)),
  [Op.NotEqual]: onRegisters(equality(false)),
  [Op.In]: membership(true),
  [Op.NotIn]: membership(false),
  [Op.Is]: onRegisters((site) => branch(IDENTICAL, site)),
  [Op.IsNot]: onRegisters((site) => branch(`!(${IDENTICAL})`, site)),
  [Op.LessK]: withConstant(ordered('<')),
  [Op.NotLessK]: withConstant(ordered('>=')),
  [Op.GreaterK]: withConstant(ordered('>')),
  [Op.NotGreaterK]: withConstant(ordered('<=')),
  [Op.EqualK]: withConstant(equality(true)),
  [Op.NotEqualK]: withConstant(equality(false)),
  [Op.True]: truth(true),
  [Op.False]: truth(false),
  [Op.Jump]: ({ jump }) => jump,
  [Op.Turn]: (site) => `${step(site)} ${site.turn}`,
  [Op.NextPair]: (site) =>
    `x = ${site.B};
     if (stack.fuel < 1) { ${site.next} }
     if (${site.isA('Combiner')} && x.isPlainPair) {
       y = x.sources[0]; z = x.sources[1];
       if (${isForward('z', site)} && ${walks('z')}) {
         if (${site.isA('Counter', 'y')} && ${counts('y')}) {
           stack.fuel--; ${counted('y', site.C)} ${walked('z', site.D)} ${site.turn}
         }
         if (${isForward('y', site)} && ${walks('y')}) {
           stack.fuel--; ${walked('y', site.C)} ${walked('z', site.D)} ${site.turn}
         }
       }
     }
     if (x.quickPair(r, base + ${site.c})) { stack.fuel--; ${site.take(site.c, '2')} ${site.turn} }
     ${site.next}`,
  [Op.Next]: (site) =>
    `x = ${site.B};
     if (${site.isA('Counter')}) {
       if (${counts('x')}) { ${step(site)} ${counted('x', site.C)} ${site.turn} }
       ${site.next}
     }
     if (${isForward('x', site)}) {
       if (${walks('x')}) { ${step(site)} ${walked('x', site.C)} ${site.turn} }
       x.items = []; ${site.next}
     }
     ${site.needsStack('x instanceof PyGenerator')}
     if (stack.fuel >= 1 && ${booked()} && (z = x.quick()) !== undefined) { stack.fuel--; ${site.C} = z; ${site.turn} }
     if (stack.fuel >= 1 && (z = resumed(stack, x, ${site.here})) !== undefined) { stack.fuel--; ${site.call('z')} }`,
  [Op.Yield]: ({ A, b, here, goTo }) => `if (${booked()}) { ${goTo(`suspend(stack, ${here}, ${A}, ${b})`)} }`,
  [Op.Item]: onRegisters(
    (site) =>
      `if (Array.isArray(x) && typeof y === 'number') {
         if (y < 0) y += x.length;
         if (y >= 0 && y < x.length) { ${site.A} = x[y]; ${site.next} }
       } else if (typeof y === 'number' && ${site.isA('Dict')}) { ${answer('x.entries.get(y)?.value', site)} }
       else if (typeof x === 'string') { ${answer('letterAt(x, y)', site)} }
       else if (${site.isA('Dict')} && ${IS_PAIR}) {
         if ((z = x.entries.get(z)) !== undefined) { ${PAY_PAIR} ${site.A} = z.value; ${site.next} }
       }
       else ${answer('itemAt(x, y)', site)}`,
  ),
  [Op.SetItem]: ({ A, B, C, here, next, isA }) =>
    `x = ${A}; y = ${B};
     if (Array.isArray(x)) { if (typeof y === 'number' && y >= 0 && y < x.length) { rewriting(x, y); x[y] = ${C}; ${next} } }
     else if (typeof y === 'number' && ${isA('Dict')}) {
       if ((z = x.entries.get(y)) !== undefined) { z.value = ${C}; ${next} }
       if (${placed(here)} && ${booked()}) { addEntry(x, y, y, ${C}); ${next} }
     }
     else if (${isA('Dict')} && ${IS_PAIR}) {
       if (${placed(here)} && ${booked()}) { ${PAY_PAIR} store(x, z, y, ${C}); ${next} }
     }
     else if (${placed(here)} && ${booked()} && stored(x, y, ${C})) { ${next} }`,
  [Op.Append]: ({ A, B, C, next }) =>
    `x = ${B}; if (Array.isArray(x) && x.length < ${MOST_ITEMS} && ${booked(1)}) { x.push(${C}); ${A} = null; ${next} }`,
  [Op.Length]: (site) =>
    `x = ${site.B}; if (Array.isArray(x)) { ${site.A} = x.length; ${site.next} } ${answer('size(x)', site)}`,
  [Op.Global]: (site) => answer(`globals[${site.b}]`, site),
  [Op.SetGlobal]: ({ a, B, next }) => `globals[${a}] = ${B}; ${next}`,
  [Op.Call]: (site) =>
    `x = ${site.A};
     if (${site.isA('Closure')}) {
       y = x.routine; z = stack.depth;
       if (z < calls.length && base + ${site.a} + y.registers < r.length &&
           (y.direct === ${site.b} || tookDefaults(x, r, base + ${site.a}, ${site.b}))) {
         ${step(site)}
         calls[z] = ${site.here} + 4; calls[z + 1] = base; stack.depth = z + 2;
         stack.base = base + ${site.a} + 1;
         ${site.call('y.entry')}
       }
     }`,
  [Op.Return]: ({ A, goTo }) =>
    `r[base - 1] = ${A}; z = stack.depth -= 2; stack.base = calls[z + 1]; ${goTo('calls[z]')}`,
  [Op.Apply]: (site) =>
    `x = shortcuts[${site.b}];
     if (x !== undefined && ${placed(site.here)} && ${booked()}) ${answer(site.applied, site)}`,
  [Op.Unpack]: ({ a, B, c, next, take }) =>
    `x = ${B};
     y = x instanceof Tuple ? x.items : x;
     if (Array.isArray(y) && y.length === ${c}) {
       for (z = 0; z < ${c}; z++) r[base + ${a} + z] = y[z];
       ${take(a, c)} ${next}
     }`,
  [Op.Function]: ({ a, A, b, next }) =>
    `x = routines[${b}];
     if (${booked()}) { ${A} = new Closure(x, row(r, base + ${a}, x.firstCell + x.cells)); ${next} }`,
  [Op.Outer]: ({ A, b, next }) => `x = r[base - 1]; ${A} = x.captured[x.routine.firstCell + ${b}]; ${next}`,
  [Op.Clear]: ({ A, next }) => `${A} = undefined; ${next}`,
  [Op.Check]: ({ A, next }) => `if (${A} !== undefined) { ${next} }`,
  [Op.Box]: ({ A, next }) => `if (${booked()}) { ${A} = new Cell(${A}); ${next} }`,
  [Op.Unbox]: ({ A, B, next }) => `${A} = ${B}.value; ${next}`,
  [Op.SetBox]: ({ A, B, next }) => `${A}.value = ${B}; ${next}`,
  [Op.Halt]: () => 'return 0;',
};
