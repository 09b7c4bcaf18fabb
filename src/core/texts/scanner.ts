import { INVISIBLE, oddCharacter } from '../characters';
import { InputError } from '../errors';
import { grouped, shortened } from '../notation';

/** Reads the small notations (texts, sets, options) token by token. Patterns must be sticky. */
export class Scanner {
  position = 0;
  /** Where the last token began. */
  start = 0;

  constructor(readonly source: string) {}

  get done(): boolean {
    this.skipSpace();
    return this.position === this.source.length;
  }

  /** Takes the next token if it matches. */
  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) [this.start, this.position] = [this.position, pattern.lastIndex];
    return match;
  }

  /** Matches the next token, and leaves it. */
  peek(pattern: RegExp): RegExpExecArray | null {
    this.skipSpace();
    pattern.lastIndex = this.position;
    return pattern.exec(this.source);
  }

  sees(pattern: RegExp): boolean {
    return this.peek(pattern) !== null;
  }

  /** Takes a natural number if one is next. */
  number(most = Number.MAX_SAFE_INTEGER): number | undefined {
    if (this.take(/[-−]\d+|\d*\.\d+/y)) this.reject('Only natural numbers (0, 1, 2, …) belong here.');
    const digits = this.take(/\d+/y);
    if (digits && Number(digits[0]) > most) this.reject(`This number may be at most ${grouped(most)}.`);
    return digits ? Number(digits[0]) : undefined;
  }

  /** Fails at the token just taken. */
  reject(message: string): never {
    throw new InputError(message, this.start, this.position);
  }

  /** Fails at what comes next. */
  expected(what: string): never {
    const found = this.take(/\\?[\p{L}\d]+|\S/uy);
    if (found && (INVISIBLE.test(found[0]) || /[‘’“”]/.test(found[0])))
      throw oddCharacter(found[0], this.start);
    if (!found) this.start = this.position;
    this.reject(`Expected ${what}, but ${found ? `found “${shortened(found[0], 20)}”` : 'this ends here'}.`);
  }

  private skipSpace(): void {
    while (/\s/.test(this.source[this.position] ?? '')) this.position++;
  }
}
