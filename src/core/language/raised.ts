import { Fault } from '../errors';

/** Python's everyday exception classes, each with its base. */
export const BASES = {
  BaseException: undefined,
  GeneratorExit: 'BaseException',
  KeyboardInterrupt: 'BaseException',
  SystemExit: 'BaseException',
  Exception: 'BaseException',
  ArithmeticError: 'Exception',
  OverflowError: 'ArithmeticError',
  ZeroDivisionError: 'ArithmeticError',
  AssertionError: 'Exception',
  AttributeError: 'Exception',
  EOFError: 'Exception',
  ImportError: 'Exception',
  LookupError: 'Exception',
  IndexError: 'LookupError',
  KeyError: 'LookupError',
  MemoryError: 'Exception',
  NameError: 'Exception',
  UnboundLocalError: 'NameError',
  RuntimeError: 'Exception',
  NotImplementedError: 'RuntimeError',
  RecursionError: 'RuntimeError',
  StopIteration: 'Exception',
  TypeError: 'Exception',
  ValueError: 'Exception',
} as const;

export type ErrorName = keyof typeof BASES;

/**
 * A fault that CPython would raise too, and the only kind that a program can catch. A plain `Fault` is a
 * limit, or something that CPython allows and the subset does not.
 */
export class Raised extends Fault {
  /** The offset in the source at which it began. */
  place: number | undefined;

  /** `args` are the exception's own, where they are not just the message. */
  constructor(
    readonly kind: ErrorName,
    message: string,
    readonly args?: unknown[],
  ) {
    super(message);
  }
}
