// What each instruction means, on any values.
import { plural } from '../../notation';
import { namedIn } from '../arguments';
import { Op, WIDTH } from '../bytecode';
import { contains, getItem, lengthOf, setItem } from '../collections';
import { equal, less } from '../comparison';
import { PyGenerator } from '../generators';
import type { Operator } from '../integers';
import { itemsOf } from '../iterators';
import { charge, meter, openMeter } from '../meter';
import { METHODS } from '../methods';
import { operate, operateInPlace } from '../primitives';
import { Raised } from '../raised';
import { Cell, Closure, rowOf, truth, UNNAMED } from '../values';
import type { Dict, Iter, Value } from '../values';
import { call, callBuiltin } from './calls';
import { land } from './detours';
import { suspend, wake } from './resuming';
import { CHURN, row } from './stack';
import type { Stack } from './stack';

/** In place of an address: the thread has something to see to before it goes on at its `pc`. */
export const HANDOVER = -1;

/** `r[base]` is the running function's first register. Returns the address to go to, if that is not the next. */
type Meaning = (stack: Stack, r: Value[], base: number, a: number, b: number, c: number) => number | void;

const arithmetic =
  (operator: Operator): Meaning =>
  (_, r, base, a, b, c) =>
    void (r[base + a] = operate(operator, r[base + b], r[base + c]));

const arithmeticK =
  (operator: Operator): Meaning =>
  (_, r, base, a, b, c) =>
    void (r[base + a] = operate(operator, r[base + b], c));

type Test = (left: Value, right: Value) => boolean;

const jump =
  (test: Test, sense: boolean): Meaning =>
  (_, r, base, a, b, c) =>
    test(r[base + b], r[base + c]) === sense ? a : undefined;

const jumpK =
  (test: Test, sense: boolean): Meaning =>
  (_, r, base, a, b, c) =>
    test(r[base + b], c) === sense ? a : undefined;

const atMost: Test = (left, right) => less(left, right, true);
const greater: Test = (left, right) => less(right, left);
const identical: Test = (left, right) => left === right;
const within: Test = (item, owner) => contains(owner, item);

function defined(value: Value | undefined, kind: 'NameError' | 'UnboundLocalError', name: string): Value {
  if (value === undefined) throw new Raised(kind, `${name} is used before it has a value`);
  return value;
}

const APPEND = METHODS.get('append')!;

const MEANINGS: Record<Op, Meaning> = {
  [Op.Move]: (_, r, base, a, b) => void (r[base + a] = r[base + b]),
  [Op.Integer]: (_, r, base, a, b) => void (r[base + a] = b),
  [Op.Constant]: ({ program }, r, base, a, b) => void (r[base + a] = program.constants[b]),
  [Op.Add]: arithmetic('+'),
  [Op.Subtract]: arithmetic('-'),
  [Op.Multiply]: arithmetic('*'),
  [Op.Divide]: arithmetic('//'),
  [Op.Modulo]: arithmetic('%'),
  [Op.AddK]: arithmeticK('+'),
  [Op.SubtractK]: arithmeticK('-'),
  [Op.MultiplyK]: arithmeticK('*'),
  [Op.DivideK]: arithmeticK('//'),
  [Op.ModuloK]: arithmeticK('%'),
  [Op.AndK]: arithmeticK('&'),
  [Op.ShiftK]: arithmeticK('>>'),
  [Op.Less]: jump(less, true),
  [Op.NotLess]: jump(less, false),
  [Op.LessEqual]: jump(atMost, true),
  [Op.NotLessEqual]: jump(atMost, false),
  [Op.Equal]: jump(equal, true),
  [Op.NotEqual]: jump(equal, false),
  [Op.In]: jump(within, true),
  [Op.NotIn]: jump(within, false),
  [Op.Is]: jump(identical, true),
  [Op.IsNot]: jump(identical, false),
  [Op.LessK]: jumpK(less, true),
  [Op.NotLessK]: jumpK(less, false),
  [Op.GreaterK]: jumpK(greater, true),
  [Op.NotGreaterK]: jumpK(greater, false),
  [Op.EqualK]: jumpK(equal, true),
  [Op.NotEqualK]: jumpK(equal, false),
  [Op.True]: jumpK(truth, true),
  [Op.False]: jumpK(truth, false),
  [Op.Jump]: (_, _r, _base, a) => a,
  [Op.Turn]: (_, _r, _base, a) => (charge(1), a),
  [Op.NextPair]: () => undefined,
  [Op.Next](stack, r, base, a, b, c) {
    const iterator = r[base + b] as Iter;
    if (iterator instanceof PyGenerator && iterator.state !== 'done') return wake(stack, iterator);
    charge(Math.min(1, iterator.left()));
    const item = iterator.next();
    if (item === undefined) return;
    r[base + c] = item;
    return a;
  },
  [Op.Item]: (_, r, base, a, b, c) => void (r[base + a] = getItem(r[base + b], r[base + c])),
  [Op.SetItem]: (_, r, base, a, b, c) => setItem(r[base + a], r[base + b], r[base + c]),
  [Op.Append]: (_, r, base, a, b, c) =>
    void (r[base + a] = APPEND.run([r[base + b], r[base + c]], undefined as never, UNNAMED) as null),
  [Op.Length]: (_, r, base, a, b) => void (r[base + a] = lengthOf(r[base + b])),
  [Op.Global]: ({ globals, program }, r, base, a, b) =>
    void (r[base + a] = defined(globals[b], 'NameError', program.names[b])),
  [Op.SetGlobal]: ({ globals }, r, base, a, b) => void (globals[a] = r[base + b]),
  [Op.Call]: (stack, r, base, a, b) => call(stack, r[base + a], base + a, row(r, base + a + 1, b)),
  [Op.Return]: (stack, r, base, a) => ((r[base - 1] = r[base + a]), stack.close()),
  [Op.Grow]: (_, r, base, a, b, c) => void (r[base + a] = operateInPlace('+', r[base + b], r[base + c])),
  [Op.Apply]: (stack, r, base, a, b, c) =>
    callBuiltin(stack, stack.program.natives[b], base + a, row(r, base + a, c), UNNAMED),
  [Op.Unpack](_, r, base, a, b, c) {
    const items = rowOf(r[base + b]) ?? itemsOf(r[base + b]);
    if (items.length !== c)
      throw new Raised('ValueError', `${plural(items.length, 'value')} cannot be unpacked into ${c}`);
    for (let i = 0; i < c; i++) r[base + a + i] = items[i];
  },
  [Op.Function](stack, r, base, a, b) {
    const routine = stack.program.routines[b];
    r[base + a] = new Closure(routine, row(r, base + a, routine.firstCell + routine.cells));
  },
  [Op.Outer](_, r, base, a, b) {
    const { routine, captured } = r[base - 1] as Closure;
    r[base + a] = captured[routine.firstCell + b];
  },
  [Op.Clear]: (_, r, base, a) => void (r[base + a] = undefined as never),
  [Op.Check]: ({ program }, r, base, a, b) =>
    void defined(r[base + a], 'UnboundLocalError', program.names[b]),
  [Op.Box]: (_, r, base, a) => void (r[base + a] = new Cell(r[base + a])),
  [Op.Unbox]: (_, r, base, a, b) => void (r[base + a] = (r[base + b] as Cell).value!),
  [Op.SetBox]: (_, r, base, a, b) => void ((r[base + a] as Cell).value = r[base + b]),
  [Op.Halt]: () => 0,
  [Op.Invoke]: (stack, r, base, a) =>
    call(
      stack,
      r[base + a],
      base + a,
      (r[base + a + 1] as Value[]).slice(),
      namedIn(r[base + a + 2] as Dict),
    ),
  [Op.Generate]: (stack, r, base, a, b) =>
    void (r[base + a] = new PyGenerator(stack.pc + WIDTH, row(r, base, b))),
  [Op.Yield]: (stack, r, base, a, b) => suspend(stack, stack.pc, r[base + a], b),
  [Op.Finish]: (stack, r, base, a) => ((r[base - 1] as PyGenerator).finish(r[base + a]), stack.close()),
  [Op.Land]: land,
};

/** Pays for the instruction that has just run, or was cut short. */
export function settle(stack: Stack, next: number): void {
  stack.pc = next;
  stack.fuel -= meter.cost;
  stack.room -= CHURN + 4 * meter.cost + meter.unpaidWords;
}

/** Carries out the instruction at `pc`, and returns the next address. */
export function execute(stack: Stack, pc: number): number {
  const { code } = stack.program;
  stack.pc = pc;
  openMeter(stack.fuel);
  const meaning = MEANINGS[code[pc] as Op];
  const next = meaning(stack, stack.registers, stack.base, code[pc + 1], code[pc + 2], code[pc + 3]);
  settle(stack, next ?? pc + WIDTH);
  // Linking a built-in replaces the code.
  const free = stack.fuel >= 0 && stack.room >= 0 && !stack.request && code === stack.program.code;
  return free ? stack.pc : HANDOVER;
}
