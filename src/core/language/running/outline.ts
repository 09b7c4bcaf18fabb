// Cuts a program into the stretches that are translated one at a time.
import { isJump, Op, WIDTH } from '../bytecode';
import type { Program } from '../bytecode';

/** Consecutive instructions, with their own numbers blanked, so that programs that differ only in those have one outline. */
export interface Outline {
  from: number;
  words: (number | undefined)[];
  /** The addresses at which it can be entered. */
  entries: number[];
}

/** Engines do not optimise very long functions. */
const LONGEST = 160 * WIDTH;

/** After these, the next instruction may be reached from another function. */
const CALLING = new Set([Op.Call, Op.Invoke, Op.Next, Op.Yield, Op.Return]);

/** Which word of the instruction is a number of the program's own, if any. */
function numberIn(op: Op): number | undefined {
  if (op === Op.Integer) return 2;
  return (op >= Op.AddK && op <= Op.ShiftK) || (op >= Op.LessK && op <= Op.NotEqualK) ? 3 : undefined;
}

/** Engines make much of these, as divisors above all. */
const isPowerOfTwoOrZero = (n: number) => (n & (n - 1)) === 0;

/** The stretch around an address: its function, or a part of a long one. */
export function outlineAt({ code, routines, handlers, residues }: Program, address: number): Outline {
  const index = routines.findIndex(({ end }) => address < end);
  const { entry, end } = routines[index];
  const start = index > 0 ? routines[index - 1].end : 0;
  const from = address - ((address - start) % LONGEST);
  const to = Math.min(end, from + LONGEST);
  const words: Outline['words'] = Array.from(code.subarray(from, to));
  const entries = new Set([from, entry]);
  for (let pc = start; pc < end; pc += WIDTH) {
    const op: Op = code[pc];
    if (isJump(op)) entries.add(code[pc + 1]);
    if (CALLING.has(op)) entries.add(pc + WIDTH);
    entries.add(handlers[pc / WIDTH]?.address ?? from);
    entries.add(residues[pc / WIDTH]?.next ?? from);
    const own = numberIn(op);
    if (own && pc >= from && pc < to && !isPowerOfTwoOrZero(code[pc + own]))
      words[pc - from + own] = undefined;
  }
  return { from, words, entries: [...entries].filter((pc) => pc >= from && pc < to).sort((a, b) => a - b) };
}
