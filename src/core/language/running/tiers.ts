// Chooses how each instruction is run: interpreted while it is cold, and translated once it is hot.
// The ways differ in speed alone.
import type { Program } from '../bytecode';
import { execute } from './instructions';
import { SPENT } from './making';
import { outlineAt } from './outline';
import type { Outline } from './outline';
import type { Runner, Stack } from './stack';
import { interpreter, translated } from './translate';

/** The interpreter reports each `warm` arrivals at an address. A stretch is translated after `hot` in all. */
export const thresholds = { warm: 1000, hot: 50_000 };

const MOST_STRETCHES = 4096;

interface Stretch {
  readonly outline: Outline;
  heat: number;
  runner: Runner | undefined;
}

/** Programs with the same outline share their heat and their translation. */
const stretches = new Map<string, Stretch>();

/** Without leave to make code, every instruction takes the long way. */
const interpret: Runner = interpreter(thresholds) ?? execute;

function stretchAt(program: Program, pc: number): Stretch {
  const known = program.stretches[pc >> 2] as Stretch | undefined;
  if (known) return known;
  const outline = outlineAt(program, pc);
  const key = `${outline.entries} ${outline.words}`;
  if (stretches.size >= MOST_STRETCHES) stretches.clear();
  if (!stretches.has(key)) stretches.set(key, { outline, heat: 0, runner: undefined });
  const first = outline.from >> 2;
  program.stretches.fill(stretches.get(key), first, first + (outline.words.length >> 2));
  return stretches.get(key)!;
}

/** The first translations come sooner. A few hot functions then spare the engine optimising the whole interpreter. */
const EARLY_TRANSLATIONS = 32;
let translations = 0;

const heatNeeded = () => thresholds.hot * Math.min(1, (translations + 1) / EARLY_TRANSLATIONS);

function heat(program: Program, pc: number): void {
  const stretch = stretchAt(program, pc);
  stretch.heat += program.visits[pc >> 2];
  program.visits[pc >> 2] = 0;
  if (stretch.heat < heatNeeded() || interpret === execute) return;
  if (!stretch.runner) translations++;
  stretch.runner ??= translated(stretch.outline);
  for (const entry of stretch.outline.entries) program.runners[entry >> 2] = stretch.runner;
}

function runnerAt(program: Program, pc: number): Runner {
  const { visits, runners } = program;
  const place = pc >> 2;
  if (runners[place] === undefined && ++visits[place] > thresholds.warm) heat(program, pc);
  if (runners[place] === undefined) return interpret;
  // Keeps the interpreter coming back here.
  visits[place] = thresholds.warm;
  return runners[place] as Runner;
}

/** Runs until the outermost call returns or there is something to see to. False if the steps ran out first. */
export function run(stack: Stack): boolean {
  let runner = stack.runner ?? runnerAt(stack.program, stack.pc);
  let pc = runner(stack, stack.pc, 0);
  while (pc > 0) {
    runner = runnerAt(stack.program, pc);
    pc = runner(stack, pc, 0);
  }
  if (pc === 0) stack.pc = 0;
  stack.runner = pc === SPENT ? runner : undefined;
  return pc !== SPENT;
}
