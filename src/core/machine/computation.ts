import type { Fault } from '../errors';

/** A request to wait, for at most `bound` of its steps, until something happens in another computation. */
export interface Await {
  source: Computation;
  bound: number;
  /** The source's step at which it happened, or Infinity if it has not so far. */
  readyAt(): number;
  /** What is awaited, for messages: "N on 0, 1, 2". */
  about?(): string;
}

/**
 * Host code that runs under the driver. It yields an `Await`, a number of steps to spend, or nothing, which
 * spends one. It may be paused at any yield, so every loop without a small bound must contain one.
 */
export type Work<Result = void> = Generator<Await | number | void, Result, void>;

/** Something that runs in steps: a thread of a user's program, or a piece of `Work`. */
export interface Process {
  clock: number;
  result: unknown;
  /** The bytes that it keeps while it is paused, if they are many. */
  readonly weight?: number;
  /** Returns true when done, false when the clock has met the limit, or what the process yielded. */
  resume(limit: number): unknown;
}

class WorkProcess implements Process {
  clock = 1;
  result: unknown;

  constructor(private readonly work: Work<unknown>) {}

  resume(limit: number): unknown {
    if (this.clock > limit) return false;
    const { done, value } = this.work.next();
    if (!done) return value ?? 1;
    this.result = value;
    return true;
  }
}

/** A process, and what is known of it. */
export class Computation {
  process: Process | undefined;
  /** All that happens in this many steps has happened. Infinity once the process has ended. */
  known = 0;
  haltedAt = Infinity;
  result: unknown;
  /** Why it will never halt, if that is known. */
  fault: Fault | undefined;
  wait: Await | undefined;
  /** The driver whose stack holds it. */
  driver: object | undefined;
  /** The era of its machine in which it was booked as unfinished, or 0. */
  bookedIn = 0;

  constructor(start: Process | Work<unknown>) {
    this.process = 'resume' in start ? start : new WorkProcess(start);
  }

  end(fault?: Fault): void {
    this.known = Infinity;
    this.fault = fault;
    if (!fault) [this.haltedAt, this.result] = [this.process!.clock, this.process!.result];
    this.process = this.wait = undefined;
  }
}

export class Halting implements Await {
  constructor(
    readonly source: Computation,
    readonly bound: number,
    readonly about?: () => string,
  ) {}

  readyAt(): number {
    return this.source.haltedAt;
  }
}

/** Runs something of the user's to its end. If it fails or keeps the run waiting, the message names it by `about`. */
export function* outcomeOf<T>(start: Process | Work<unknown>, about: () => string): Work<T> {
  const call = new Computation(start);
  yield new Halting(call, Infinity, about);
  return call.result as T;
}
