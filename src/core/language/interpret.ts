// The evaluator's inner loop. Each case is a shortcut for small integers and lists; where it does not
// apply, `break` hands the instruction to `Thread.execute`. The cases are written out, since a shared
// helper would pool the engine's type feedback and slow them all. The labels are literals, which the
// engine needs for a jump table, and `satisfies` keeps them true.
import { Op } from './bytecode';
import type { Program } from './bytecode';
import { Counter, Walker } from './iterators';
import { rewriting } from './rewrites';
import { Closure, Dict, PySet } from './values';
import type { Cell, Value } from './values';

export const enum Pause {
  /** No step is left. */
  Spent,
  /** The outermost call returned, or a built-in has a request. */
  Handover,
  /** It is time to weigh the heap. */
  Heavy,
}

/** What the loop needs of a `Thread`. */
interface Registers {
  readonly program: Program;
  readonly globals: (Value | undefined)[];
  readonly registers: Value[];
  readonly calls: number[];
  depth: number;
  pc: number;
  base: number;
  fuel: number;
  readonly waiting: boolean;
  readonly heavy: boolean;
  execute(): void;
}

const SAFE = Number.MAX_SAFE_INTEGER;
const WORD = 2 ** 31;

export function interpret(thread: Registers): Pause {
  const { registers: r, calls, globals } = thread;
  const { code, constants } = thread.program;
  let pc = thread.pc | 0;
  let base = thread.base | 0;
  let depth = thread.depth | 0;
  let fuel = thread.fuel | 0;
  for (;;) {
    switch (code[pc] as Op) {
      case 0 satisfies Op.Move:
        r[base + code[pc + 1]] = r[base + code[pc + 2]];
        pc += 4;
        continue;
      case 1 satisfies Op.Integer:
        r[base + code[pc + 1]] = code[pc + 2];
        pc += 4;
        continue;
      case 2 satisfies Op.Constant:
        r[base + code[pc + 1]] = constants[code[pc + 2]];
        pc += 4;
        continue;
      case 3 satisfies Op.Add:
      case 42 satisfies Op.Grow: {
        const x = r[base + code[pc + 2]];
        const y = r[base + code[pc + 3]];
        if (typeof x !== 'number' || typeof y !== 'number') break;
        const z = x + y;
        if (z > SAFE || z < -SAFE) break;
        r[base + code[pc + 1]] = z;
        pc += 4;
        continue;
      }
      case 4 satisfies Op.Subtract: {
        const x = r[base + code[pc + 2]];
        const y = r[base + code[pc + 3]];
        if (typeof x !== 'number' || typeof y !== 'number') break;
        const z = x - y;
        if (z > SAFE || z < -SAFE) break;
        r[base + code[pc + 1]] = z;
        pc += 4;
        continue;
      }
      case 5 satisfies Op.Multiply: {
        const x = r[base + code[pc + 2]];
        const y = r[base + code[pc + 3]];
        if (typeof x !== 'number' || typeof y !== 'number') break;
        const z = x * y + 0;
        if (z > SAFE || z < -SAFE) break;
        r[base + code[pc + 1]] = z;
        pc += 4;
        continue;
      }
      case 6 satisfies Op.Divide: {
        const x = r[base + code[pc + 2]];
        const y = r[base + code[pc + 3]];
        if (typeof x !== 'number' || typeof y !== 'number' || x < 0 || y <= 0) break;
        r[base + code[pc + 1]] = Math.floor(x / y);
        pc += 4;
        continue;
      }
      case 7 satisfies Op.Modulo: {
        const x = r[base + code[pc + 2]];
        const y = r[base + code[pc + 3]];
        if (typeof x !== 'number' || typeof y !== 'number' || x < 0 || y <= 0) break;
        r[base + code[pc + 1]] = x < WORD && y < WORD ? ((x | 0) % (y | 0)) | 0 : x - Math.floor(x / y) * y;
        pc += 4;
        continue;
      }
      case 8 satisfies Op.AddK: {
        const x = r[base + code[pc + 2]];
        const y = code[pc + 3];
        if (typeof x !== 'number') break;
        const z = x + y;
        if (z > SAFE || z < -SAFE) break;
        r[base + code[pc + 1]] = z;
        pc += 4;
        continue;
      }
      case 9 satisfies Op.SubtractK: {
        const x = r[base + code[pc + 2]];
        const y = code[pc + 3];
        if (typeof x !== 'number') break;
        const z = x - y;
        if (z > SAFE || z < -SAFE) break;
        r[base + code[pc + 1]] = z;
        pc += 4;
        continue;
      }
      case 10 satisfies Op.MultiplyK: {
        const x = r[base + code[pc + 2]];
        const y = code[pc + 3];
        if (typeof x !== 'number') break;
        const z = x * y + 0;
        if (z > SAFE || z < -SAFE) break;
        r[base + code[pc + 1]] = z;
        pc += 4;
        continue;
      }
      case 11 satisfies Op.DivideK: {
        const x = r[base + code[pc + 2]];
        const y = code[pc + 3];
        if (typeof x !== 'number' || x < 0 || y <= 0) break;
        r[base + code[pc + 1]] = Math.floor(x / y);
        pc += 4;
        continue;
      }
      case 12 satisfies Op.ModuloK: {
        const x = r[base + code[pc + 2]];
        const y = code[pc + 3];
        if (typeof x !== 'number' || x < 0 || y <= 0) break;
        r[base + code[pc + 1]] = x < WORD && y < WORD ? ((x | 0) % (y | 0)) | 0 : x - Math.floor(x / y) * y;
        pc += 4;
        continue;
      }
      case 13 satisfies Op.AndK: {
        const x = r[base + code[pc + 2]];
        const y = code[pc + 3];
        if (typeof x !== 'number' || y < 0) break;
        r[base + code[pc + 1]] = x & y;
        pc += 4;
        continue;
      }
      case 14 satisfies Op.ShiftK: {
        const x = r[base + code[pc + 2]];
        const y = code[pc + 3];
        if (typeof x !== 'number' || (x | 0) !== x || y >>> 5 !== 0) break;
        r[base + code[pc + 1]] = x >> y;
        pc += 4;
        continue;
      }
      case 15 satisfies Op.Less: {
        const x = r[base + code[pc + 2]];
        const y = r[base + code[pc + 3]];
        if (typeof x !== 'number' || typeof y !== 'number') break;
        pc = x < y ? code[pc + 1] : pc + 4;
        continue;
      }
      case 16 satisfies Op.NotLess: {
        const x = r[base + code[pc + 2]];
        const y = r[base + code[pc + 3]];
        if (typeof x !== 'number' || typeof y !== 'number') break;
        pc = x >= y ? code[pc + 1] : pc + 4;
        continue;
      }
      case 17 satisfies Op.LessEqual: {
        const x = r[base + code[pc + 2]];
        const y = r[base + code[pc + 3]];
        if (typeof x !== 'number' || typeof y !== 'number') break;
        pc = x <= y ? code[pc + 1] : pc + 4;
        continue;
      }
      case 18 satisfies Op.NotLessEqual: {
        const x = r[base + code[pc + 2]];
        const y = r[base + code[pc + 3]];
        if (typeof x !== 'number' || typeof y !== 'number') break;
        pc = x > y ? code[pc + 1] : pc + 4;
        continue;
      }
      case 19 satisfies Op.Equal: {
        const x = r[base + code[pc + 2]];
        const y = r[base + code[pc + 3]];
        if (typeof x !== 'number' || typeof y !== 'number') break;
        pc = x === y ? code[pc + 1] : pc + 4;
        continue;
      }
      case 20 satisfies Op.NotEqual: {
        const x = r[base + code[pc + 2]];
        const y = r[base + code[pc + 3]];
        if (typeof x !== 'number' || typeof y !== 'number') break;
        pc = x !== y ? code[pc + 1] : pc + 4;
        continue;
      }
      case 23 satisfies Op.LessK: {
        const x = r[base + code[pc + 2]];
        if (typeof x !== 'number') break;
        pc = x < code[pc + 3] ? code[pc + 1] : pc + 4;
        continue;
      }
      case 24 satisfies Op.NotLessK: {
        const x = r[base + code[pc + 2]];
        if (typeof x !== 'number') break;
        pc = x >= code[pc + 3] ? code[pc + 1] : pc + 4;
        continue;
      }
      case 25 satisfies Op.GreaterK: {
        const x = r[base + code[pc + 2]];
        if (typeof x !== 'number') break;
        pc = x > code[pc + 3] ? code[pc + 1] : pc + 4;
        continue;
      }
      case 26 satisfies Op.NotGreaterK: {
        const x = r[base + code[pc + 2]];
        if (typeof x !== 'number') break;
        pc = x <= code[pc + 3] ? code[pc + 1] : pc + 4;
        continue;
      }
      case 27 satisfies Op.EqualK: {
        const x = r[base + code[pc + 2]];
        if (typeof x !== 'number') break;
        pc = x === code[pc + 3] ? code[pc + 1] : pc + 4;
        continue;
      }
      case 28 satisfies Op.NotEqualK: {
        const x = r[base + code[pc + 2]];
        if (typeof x !== 'number') break;
        pc = x !== code[pc + 3] ? code[pc + 1] : pc + 4;
        continue;
      }
      case 21 satisfies Op.In:
      case 22 satisfies Op.NotIn: {
        const x = r[base + code[pc + 2]];
        const owner = r[base + code[pc + 3]];
        const keys =
          owner instanceof PySet ? owner.members : owner instanceof Dict ? owner.entries : undefined;
        if (typeof x !== 'number' || !keys) break;
        pc = keys.has(x) === (code[pc] === Op.In) ? code[pc + 1] : pc + 4;
        continue;
      }
      case 29 satisfies Op.True:
      case 30 satisfies Op.False: {
        const x = r[base + code[pc + 2]];
        if (typeof x === 'object') break;
        pc = !x === (code[pc] === Op.False) ? code[pc + 1] : pc + 4;
        continue;
      }
      case 31 satisfies Op.Jump:
        pc = code[pc + 1];
        continue;
      case 32 satisfies Op.Turn:
        if (fuel === 0) break;
        fuel--;
        pc = code[pc + 1];
        continue;
      case 33 satisfies Op.Next: {
        const iterator = r[base + code[pc + 2]];
        if (fuel === 0) break;
        if (iterator instanceof Counter && iterator.remaining > 0) {
          r[base + code[pc + 3]] = iterator.value;
          iterator.value += iterator.step;
          iterator.remaining--;
        } else if (
          iterator instanceof Walker &&
          iterator.step > 0 &&
          iterator.position < iterator.items.length
        )
          r[base + code[pc + 3]] = iterator.items[iterator.position++];
        else break;
        fuel--;
        pc = code[pc + 1];
        continue;
      }
      case 34 satisfies Op.Item: {
        const list = r[base + code[pc + 2]];
        const i = r[base + code[pc + 3]];
        if (typeof i !== 'number') break;
        const item = Array.isArray(list)
          ? list[i < 0 ? i + list.length : i]
          : list instanceof Dict
            ? list.entries.get(i)?.[1]
            : undefined;
        if (item === undefined) break;
        r[base + code[pc + 1]] = item;
        pc += 4;
        continue;
      }
      case 35 satisfies Op.SetItem: {
        const list = r[base + code[pc + 1]];
        const i = r[base + code[pc + 2]];
        if (typeof i !== 'number') break;
        if (Array.isArray(list) && i >= 0 && i < list.length) {
          // Every store into a list must say so, or `table(values)` would miss it.
          rewriting(list, i);
          list[i] = r[base + code[pc + 3]];
        } else {
          const entry = list instanceof Dict && list.entries.get(i);
          if (!entry) break;
          entry[1] = r[base + code[pc + 3]];
        }
        pc += 4;
        continue;
      }
      case 36 satisfies Op.Append: {
        const list = r[base + code[pc + 2]];
        // Every sixteenth append takes the long way, where memory is counted.
        if (!Array.isArray(list) || (list.length & 15) === 0) break;
        list.push(r[base + code[pc + 3]]);
        r[base + code[pc + 1]] = null;
        pc += 4;
        continue;
      }
      case 37 satisfies Op.Length: {
        const list = r[base + code[pc + 2]];
        if (!Array.isArray(list)) break;
        r[base + code[pc + 1]] = list.length;
        pc += 4;
        continue;
      }
      case 38 satisfies Op.Global: {
        const value = globals[code[pc + 2]];
        if (value === undefined) break;
        r[base + code[pc + 1]] = value;
        pc += 4;
        continue;
      }
      case 39 satisfies Op.SetGlobal:
        globals[code[pc + 1]] = r[base + code[pc + 2]];
        pc += 4;
        continue;
      case 40 satisfies Op.Call: {
        const slot = base + code[pc + 1];
        const callee = r[slot];
        if (fuel === 0 || !(callee instanceof Closure)) break;
        const { routine } = callee;
        if (depth >= calls.length || slot + routine.registers >= r.length) break;
        if (routine.direct !== code[pc + 2]) {
          const missing = routine.direct - code[pc + 2];
          if (missing < 0 || missing > routine.defaults) break;
          for (let i = 0; i < missing; i++)
            r[slot + routine.direct - i] = callee.captured[routine.defaults - 1 - i];
        }
        fuel--;
        calls[depth++] = pc + 4;
        calls[depth++] = base;
        base = slot + 1;
        pc = routine.entry | 0;
        continue;
      }
      case 41 satisfies Op.Return:
        r[base - 1] = r[base + code[pc + 1]];
        base = calls[--depth] | 0;
        pc = calls[--depth] | 0;
        continue;
      case 46 satisfies Op.Outer: {
        const { routine, captured } = r[base - 1] as Closure;
        r[base + code[pc + 1]] = captured[routine.firstCell + code[pc + 2]];
        pc += 4;
        continue;
      }
      case 47 satisfies Op.Clear:
        r[base + code[pc + 1]] = undefined as unknown as Value;
        pc += 4;
        continue;
      case 48 satisfies Op.Check:
        if (r[base + code[pc + 1]] === undefined) break;
        pc += 4;
        continue;
      case 50 satisfies Op.Unbox:
        r[base + code[pc + 1]] = (r[base + code[pc + 2]] as Cell).value!;
        pc += 4;
        continue;
      case 51 satisfies Op.SetBox:
        (r[base + code[pc + 1]] as Cell).value = r[base + code[pc + 2]];
        pc += 4;
        continue;
    }
    thread.pc = pc;
    thread.base = base;
    thread.depth = depth;
    thread.fuel = fuel;
    if (code[pc] === Op.Halt) return Pause.Handover;
    if (code[pc] === Op.Turn) return Pause.Spent;
    thread.execute();
    if (thread.waiting) return Pause.Handover;
    if (thread.heavy) return Pause.Heavy;
    if (thread.fuel < 0) return Pause.Spent;
    pc = thread.pc | 0;
    base = thread.base | 0;
    depth = thread.depth | 0;
    fuel = thread.fuel | 0;
  }
}
