/** Something the user typed cannot be read. `from` and `to` are offsets into that text. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly from = 0,
    readonly to = from,
  ) {
    super(message);
  }
}

/** A line of a program, from 1. */
export interface Site {
  source: string;
  line: number;
}

/** A running program went wrong. Within φ that is divergence; from an opponent it is reported. */
export class Fault {
  line: number | undefined;
  /** Where it began, and what went wrong there, however many calls it has come through. */
  site: (Site & { message: string }) | undefined;

  /** `atLimit`: the program did nothing wrong, but met a limit on size or depth. */
  constructor(
    readonly message: string,
    readonly atLimit = false,
  ) {}

  toString(): string {
    return this.line === undefined ? this.message : `line ${this.line}: ${this.message}`;
  }
}

/** A run has met one of its stated limits. The trace so far stays. */
export class Exhausted extends Error {}

/** Reads a part of a larger text, and reports errors by their place in the whole. */
export function within<T>(offset: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError)
      throw new InputError(error.message, error.from + offset, error.to + offset);
    throw error;
  }
}

/** Line and column, both from 1. */
export function placeOf(source: string, offset: number): { line: number; column: number } {
  const lines = source.slice(0, offset).split('\n');
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}
