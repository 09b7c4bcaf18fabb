import { Exhausted } from '../errors';
import { grouped } from '../notation';
import { Column } from './column';

/** About 8 bytes each. */
const MOST_NUMBERS = 100_000_000;

/** A line of a proof. `say` tells one step of it, with the values filled in. Both are rich text. */
export interface Line<Fields = never> {
  text: string;
  say?: (fields: Fields) => string;
}

/** What the steps of one kind have in common, so that each need only keep its values. */
interface Pattern {
  id: number;
  line: Line;
  keys: string[];
  isNumber: boolean[];
}

type Fields = Record<string, unknown>;

function fits({ keys, isNumber }: Pattern, fields: Fields): boolean {
  let i = 0;
  for (const key in fields)
    if (key !== keys[i] || (typeof fields[key] === 'number') !== isNumber[i++]) return false;
  return i === keys.length;
}

/** A place in a run that survives edits: a stage, and a step within it. Without `line`, the stage's last step. */
export interface Position {
  stage: number;
  line?: number;
}

/**
 * The steps of a run, in order: each is a line of the proof and its values. What a channel is told belongs
 * to the next step recorded. Sentences are made only when shown.
 */
export class Trace {
  readonly channels: { readonly key: string }[] = [];
  readonly notables = new Column();
  /** Hypotheses that have earned a colour, in the order in which they did. */
  readonly featured = new Set<number>();
  private readonly patternsOf = new Map<Line, Pattern[]>();
  private readonly patterns: Pattern[] = [];
  /** For each step, 2¹⁰ times where its values start, plus its pattern. */
  private readonly heads = new Column();
  private readonly values = new Column();
  /** Values that are not numbers. `values` holds their places here. */
  private readonly objects: unknown[] = [];
  private readonly stageEnds = new Column();
  private numbers = 0;

  get length(): number {
    return this.heads.length;
  }

  /** The stage under way, which is also the number completed. */
  get stage(): number {
    return this.stageEnds.length;
  }

  /** In bytes, with what the channels and the judge keep beside each number. */
  get weight(): number {
    return 10 * this.numbers;
  }

  /** Books room for an event, and returns the step that it belongs to. */
  stamp(numbers: number): number {
    this.numbers += numbers;
    if (this.numbers > MOST_NUMBERS)
      throw new Exhausted(`The trace is full: it may hold ${grouped(MOST_NUMBERS)} numbers.`);
    return this.heads.length;
  }

  /** Keeps the fields' values, and not the object that holds them. */
  record(line: Line, fields: object): void {
    const { id, keys, isNumber } = this.patternOf(line, fields as Fields);
    this.stamp(1 + keys.length);
    this.heads.push(this.values.length * 1024 + id);
    for (let i = 0; i < keys.length; i++) {
      const value = (fields as Fields)[keys[i]];
      if (!isNumber[i]) this.stamp(12);
      this.values.push(isNumber[i] ? (value as number) : this.objects.push(value) - 1);
    }
  }

  closeStage(): void {
    if (this.length === this.firstStep(this.stage))
      throw new Error(`Stage ${this.stage} recorded no line of the proof.`);
    this.stageEnds.push(this.length);
  }

  lineOf(step: number): Line {
    return this.patterns[this.heads.at(step) % 1024].line;
  }

  /** The fields that a step was recorded with. */
  fieldsAt(step: number): Fields {
    const head = this.heads.at(step);
    const { keys, isNumber } = this.patterns[head % 1024];
    const values = keys.map((_, i) => this.values.at(Math.floor(head / 1024) + i));
    return Object.fromEntries(keys.map((key, i) => [key, isNumber[i] ? values[i] : this.objects[values[i]]]));
  }

  sentence(step: number): string {
    const { say, text } = this.lineOf(step) as Line<Fields>;
    return say ? say(this.fieldsAt(step)) : text;
  }

  stageOf(step: number): number {
    return this.stageEnds.countUpTo(step);
  }

  firstStep(stage: number): number {
    return stage === 0 ? 0 : stage > this.stage ? this.length : this.stageEnds.at(stage - 1);
  }

  /** The nearest step that exists, or −1 in an empty trace. */
  stepAt({ stage, line = Infinity }: Position): number {
    return Math.min(this.firstStep(stage) + line, this.firstStep(stage + 1) - 1);
  }

  positionOf(step: number): Position {
    const stage = this.stageOf(step);
    const last = stage < this.stage && step === this.firstStep(stage + 1) - 1;
    return last ? { stage } : { stage, line: Math.max(0, step - this.firstStep(stage)) };
  }

  private patternOf(line: Line, fields: Fields): Pattern {
    const known = this.patternsOf.get(line) ?? [];
    for (const pattern of known) if (fits(pattern, fields)) return pattern;
    const isNumber = Object.values(fields).map((value) => typeof value === 'number');
    const pattern = {
      id: this.patterns.length,
      line,
      keys: Object.keys(fields),
      isNumber,
    };
    if (pattern.id === 1024) throw new Error('The steps of a run may have 1,024 different sets of fields.');
    this.patterns.push(pattern);
    this.patternsOf.set(line, [...known, pattern]);
    return pattern;
  }
}
