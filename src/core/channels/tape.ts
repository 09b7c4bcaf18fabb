import { PAUSE } from '../machine/sequence';
import type { Sequence } from '../machine/sequence';
import { tupleName } from '../notation';
import { unpair } from '../numbers';
import { NUMBERS, spelled } from '../texts/spelling';
import { Column } from '../trace/column';
import { Variable } from '../trace/variable';
import type { Trace } from '../trace/trace';

export interface TapeView {
  label: string;
  pairs: boolean;
  arity: number;
  length: number;
  /** The last few data, ending at position `length` − 1. */
  data: number[];
  /** Each of them as it is shown. */
  names: string[];
  /** For words and informants: what a datum that is typed must be. */
  takes?: string;
  /** How many of them came in this stage. */
  fresh: number;
}

/** How many data a view holds. */
const VIEWED = 60;

/** The text as the learner has seen it. An adversary may take data back, so it is kept as a tree of cells. */
export class Tape {
  label = 'text';
  /** Whether each datum is a pair ⟨x, y⟩, and is shown as x↦y. */
  pairs = false;
  /** Above 1, each datum is the code of a tuple with so many parts, and is shown as that tuple. */
  arity = 1;
  /** Whether data that are taken back were only on trial, so that a report leaves out the conjectures on them. */
  hasTrials = false;
  /** How its data are typed and shown. */
  spelling = NUMBERS;
  private readonly steps = new Column();
  private readonly data = new Column();
  /** The cells that do not simply follow the one written before, with their parent cell and position. */
  private readonly jumps: Variable<{ cell: number; parent: number; length: number }>;
  private readonly parents = new Map<number, number>();
  /** The last cell of each long stretch that was taken back, so that going back and forth need not write it again. */
  private readonly left = new Map<Sequence, number>();
  private shown: Sequence | undefined;
  private length = 0;

  constructor(private readonly trace: Trace) {
    this.jumps = new Variable(trace);
  }

  get used(): boolean {
    return this.data.length > 0;
  }

  /** How many data have been written, those taken back included. */
  get written(): number {
    return this.data.length;
  }

  /** A datum as it is shown. */
  name(datum: number): string {
    if (datum !== PAUSE && this.arity > 1) return tupleName(datum, this.arity);
    return datum !== PAUSE && this.pairs ? unpair(datum).join('↦') : spelled(this.spelling, datum);
  }

  /** A datum as it is typed. */
  typed(datum: number): string {
    return datum === PAUSE ? '#' : this.pairs ? unpair(datum).join(':') : this.spelling.write(datum);
  }

  /** A datum in an export: null for a pause, a number as itself, and anything else as it is typed. */
  exported(datum: number | null): number | string | null {
    if (datum === null || datum === PAUSE) return null;
    return this.spelling === NUMBERS ? datum : this.typed(datum);
  }

  /** A place at which hypotheses are compared, as it is shown. */
  place(x: number): string {
    return (this.spelling.labels ?? this.spelling).write(x);
  }

  stepOf(cell: number): number {
    return this.steps.at(cell);
  }

  cell(i: number): number {
    return this.data.at(i);
  }

  push(datum: number): void {
    this.steps.push(this.trace.stamp(2));
    this.data.push(datum);
    this.length++;
  }

  /** Makes the tape read σ, at a cost in proportion to what changes. Use either this or `push`. */
  show(sequence: Sequence): void {
    const { left, shown = sequence.prefix(0) } = this;
    const head = this.headAt(Infinity).cell;
    let [old, common, parent] = [shown, sequence, head];
    const fresh: number[] = [];
    while (old !== common && !left.has(common)) {
      if (common.length > old.length) [common] = [common.parent!, fresh.push(common.last)];
      else [old, parent] = [old.parent!, this.parentOf(parent)];
    }
    const returns = old !== common;
    if (returns) {
      parent = left.get(common)!;
      left.delete(common);
    }
    if (returns || common.length + VIEWED < this.length) left.set(shown, head);
    if (returns || common.length < this.length) {
      this.jumps.set({ cell: this.data.length, parent, length: (this.length = common.length) });
      this.parents.set(this.data.length, parent);
    }
    for (const datum of fresh.reverse()) this.push(datum);
    this.shown = sequence;
  }

  lengthAt(step: number): number {
    return this.headAt(step).length;
  }

  /** The last `most` data at that step. */
  tail(step: number, most: number): number[] {
    return this.cells(step, most).map((cell) => this.data.at(cell));
  }

  /** The first `most` data at that step. */
  head(step: number, most: number): number[] {
    if (this.jumps.at(step)) return this.tail(step, Infinity).slice(0, most);
    return Array.from({ length: Math.min(most, this.lengthAt(step)) }, (_, cell) => this.data.at(cell));
  }

  /** The newest datum at that step: null for a pause, or if there is none. */
  datumAt(step: number): number | null {
    const [datum = PAUSE] = this.tail(step, 1);
    return datum === PAUSE ? null : datum;
  }

  /** Tells whether the newest datum at a step is still part of the text. */
  standing(): (step: number) => boolean {
    const kept = new Set(this.cells(Infinity, Infinity));
    return (step) => kept.has(this.headAt(step).cell);
  }

  view(step: number): TapeView {
    const cells = this.cells(step, VIEWED);
    const since = this.trace.firstStep(this.trace.stageOf(step));
    return {
      label: this.label,
      pairs: this.pairs,
      arity: this.arity,
      length: this.lengthAt(step),
      data: cells.map((cell) => this.data.at(cell)),
      names: cells.map((cell) => this.name(this.data.at(cell))),
      ...(this.spelling !== NUMBERS && { takes: this.spelling.what }),
      fresh: cells.filter((cell) => this.steps.at(cell) >= since).length,
    };
  }

  private parentOf(cell: number): number {
    return this.parents.get(cell) ?? cell - 1;
  }

  private headAt(step: number): { cell: number; length: number } {
    const written = this.steps.countUpTo(step);
    const jump = this.jumps.at(step) ?? { cell: 0, parent: -1, length: 0 };
    return {
      cell: written > jump.cell ? written - 1 : jump.parent,
      length: jump.length + written - jump.cell,
    };
  }

  private cells(step: number, most: number): number[] {
    const cells = [];
    for (let { cell } = this.headAt(step); cell >= 0 && cells.length < most; cell = this.parentOf(cell))
      cells.push(cell);
    return cells.reverse();
  }
}
