import { InputError } from '../errors';

/** A stretch of the earlier text, and the stretch that took its place. */
interface Edit {
  was: [from: number, to: number];
  is: [from: number, to: number];
}

/** A text that is being respelled. Errors in it still point at what the user typed. */
export class Rewritten {
  constructor(
    readonly text: string,
    private readonly earlier?: Rewritten,
    private readonly edits: readonly Edit[] = [],
  ) {}

  /** `pattern` must be global. */
  replace(pattern: RegExp, by: string | ((match: RegExpExecArray) => string)): Rewritten {
    const edits: Edit[] = [];
    let [text, done] = ['', 0];
    for (const match of this.text.matchAll(pattern)) {
      const put = typeof by === 'string' ? by : this.read(() => by(match));
      if (put === match[0]) continue;
      text += this.text.slice(done, match.index) + put;
      done = match.index + match[0].length;
      edits.push({ was: [match.index, done], is: [text.length - put.length, text.length] });
    }
    return edits.length === 0 ? this : new Rewritten(text + this.text.slice(done), this, edits);
  }

  slice(from: number, to = this.text.length): Rewritten {
    return new Rewritten(this.text.slice(from, to), this, [{ was: [0, from], is: [0, 0] }]);
  }

  trim(): Rewritten {
    const end = this.text.trimEnd().length;
    return this.slice(end - this.text.trim().length, end);
  }

  /** Runs a reader, and moves the place of its error back into the typed text. */
  read<T>(reader: (text: string) => T): T {
    try {
      return reader(this.text);
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof Placed) throw error;
      return this.refuse(error.message, error.from, error.to);
    }
  }

  refuse(message: string, from = 0, to = this.text.length): never {
    const start = this.origin(from, 0);
    throw new Placed(message, start, Math.max(start, this.origin(to, 1)));
  }

  /** Refuses the first match, if there is one. */
  forbid(pattern: RegExp, message: string): this {
    const match = pattern.exec(this.text);
    return match ? this.refuse(message, match.index, match.index + match[0].length) : this;
  }

  private origin(offset: number, end: 0 | 1): number {
    const at = Math.max(0, Math.min(offset, this.text.length));
    const edit = this.edits.findLast(({ is }) => is[0] < at || (is[0] === at && (!end || at === 0)));
    const before = !edit ? at : at < edit.is[1] ? edit.was[end] : edit.was[1] + at - edit.is[1];
    return this.earlier ? this.earlier.origin(before, end) : before;
  }
}

/** Its place is already one in the typed text. */
class Placed extends InputError {}

/** Reads a respelled text. Outside, its errors are ordinary ones again, which a larger text may place in turn. */
export function respelling<T>(source: string, reader: (typed: Rewritten) => T): T {
  try {
    return reader(new Rewritten(source));
  } catch (error) {
    throw error instanceof Placed ? new InputError(error.message, error.from, error.to) : error;
  }
}
