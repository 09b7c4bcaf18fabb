import { countWhile } from '../numbers';
import { Channel } from '../trace/channel';

/** The start of the output is kept up to these sizes, and after that only its latest lines. */
export const KEPT = { lines: 100_000, characters: 4_000_000, latest: 5000, width: 1000 };
/** The most lines in a view. */
const SHOWN = 200;

/** `cut` counts the characters dropped from its end. */
export interface PrintedLine {
  stage: number;
  text: string;
  cut?: number;
}

/** That many lines, printed from `stage` to `until`, were not kept. */
export interface DroppedLines {
  stage: number;
  until: number;
  dropped: number;
}

export type Printed = PrintedLine | DroppedLines;

export interface ConsoleView {
  lines: Printed[];
  /** How many lines come before these. */
  earlier: number;
  /** Whether nothing is printed in the whole run so far. */
  silent: boolean;
}

interface Line {
  step: number;
  text: string;
  cut: number;
}

/** What the user's programs print. As in any channel, it belongs to the next step recorded. */
export class Console extends Channel {
  private readonly first: Line[] = [];
  private characters = 0;
  /** A ring, which holds the last of the `later` lines that found no room in `first`. */
  private readonly latest: Line[] = [];
  private later = 0;
  /** The steps of the first and the last line that the ring has lost. */
  private gap: { from: number; to: number } | undefined;
  /** The last line, until its end is printed. */
  private open: Line | undefined;

  write(text: string): void {
    for (let from = 0; from < text.length;) {
      const found = text.indexOf('\n', from);
      const to = found < 0 ? text.length : found;
      const line = this.open?.step === this.trace.length ? this.open : this.newLine();
      const room = line.cut > 0 ? 0 : KEPT.width - line.text.length;
      // A plain slice would keep the whole of a long string alive.
      const part = text.slice(from, Math.min(to, from + room));
      line.text += text.length > KEPT.width ? structuredClone(part) : part;
      line.cut += to - from - part.length;
      this.characters += part.length;
      this.open = found < 0 ? line : undefined;
      from = to + 1;
    }
  }

  /** The last lines up to a step. The step after the run's last holds what was printed before it stopped. */
  view(step: number, most = SHOWN): ConsoleView {
    const count = countWhile(this.length, (i) => this.stepAt(i) <= step);
    const start = Math.max(0, count - most);
    const earlier = start > this.first.length && this.gap ? start - 1 + this.dropped : start;
    return { lines: this.slice(start, count), earlier, silent: this.length === 0 };
  }

  records(): Printed[] {
    return this.slice(0, this.length);
  }

  private get dropped(): number {
    return this.later - this.latest.length;
  }

  /** The gap counts as one item, between the first lines and the latest. */
  private get length(): number {
    return this.first.length + (this.gap ? 1 : 0) + this.latest.length;
  }

  /** Undefined at the gap. */
  private lineAt(i: number): Line | undefined {
    if (i < this.first.length) return this.first[i];
    const place = i - this.first.length - (this.gap ? 1 : 0);
    return place < 0 ? undefined : this.latest[(this.dropped + place) % KEPT.latest];
  }

  private stepAt(i: number): number {
    return this.lineAt(i)?.step ?? this.gap!.from;
  }

  private slice(from: number, to: number): Printed[] {
    return Array.from({ length: to - from }, (_, i) => {
      const line = this.lineAt(from + i);
      const stage = this.trace.stageOf(this.stepAt(from + i));
      if (!line) return { stage, until: this.trace.stageOf(this.gap!.to), dropped: this.dropped };
      return { stage, text: line.text, ...(line.cut > 0 && { cut: line.cut }) };
    });
  }

  private newLine(): Line {
    const line = { step: this.trace.length, text: '', cut: 0 };
    if (this.first.length < KEPT.lines && this.characters < KEPT.characters) this.first.push(line);
    else {
      const place = this.later++ % KEPT.latest;
      const lost = this.latest[place];
      if (lost) this.gap = { from: this.gap?.from ?? lost.step, to: lost.step };
      this.latest[place] = line;
    }
    return line;
  }
}
