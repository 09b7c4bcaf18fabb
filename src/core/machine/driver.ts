import { Exhausted, Fault } from '../errors';
import { meter } from '../language/meter';
import { grouped } from '../notation';
import { Computation } from './computation';
import type { Await, Work } from './computation';

const DEEPEST = 100_000;
/** The longest stretch that a thread runs unwatched. */
const STRETCH = 1 << 16;
/** The effort booked for one turn of the driver, in units of a thread's step. */
const TURN = 4;

interface Level {
  computation: Computation;
  /** How many of its steps have been paid for. */
  limit: number;
  goal: Pick<Await, 'readyAt'>;
}

/**
 * Runs a computation and all that it calls, on an explicit stack.
 *
 * A call costs 1 + min(bound, the callee's steps). So a caller at step t needs its callee only before step t,
 * and even a computation that calls itself is asked about its own past alone.
 */
export class Driver {
  /** Real work done so far. It depends on caches, so it may pause a run and must decide nothing else. */
  effort = 0;
  /** The bytes that the programs which it has left paused keep. */
  held = 0;
  private readonly stack: Level[] = [];

  constructor(readonly root: Computation) {}

  /** Works until the goal is met, the root ends or `limit` of its steps are known. False if `allowance` or the time ran out first. */
  run(goal: Level['goal'], allowance: number, limit = Infinity, deadline = Infinity): boolean {
    const { stack } = this;
    const end = this.effort + allowance;
    if (stack.length === 0) this.push(this.root, limit, goal);
    stack[0].goal = goal;
    for (let turn = 1; stack.length > 0; turn++) {
      if (this.effort >= end) return false;
      // Host code does unknown work between its yields, so the clock is watched as well.
      if (turn % 16 === 0 && deadline < Infinity && performance.now() > deadline) return false;
      this.effort += TURN;
      const level = stack[stack.length - 1];
      const { computation } = level;
      if (computation.known >= level.limit || level.goal.readyAt() !== Infinity) this.pop();
      else if (computation.wait) this.follow(level, computation.wait);
      else this.resume(computation, level.limit);
    }
    return true;
  }

  /** Runs the root for that many steps, in one go. Returns the message of a limit that was met first. */
  complete(steps: number, effort = Infinity): string | undefined {
    try {
      this.run({ readyAt: () => Infinity }, effort, steps);
      return undefined;
    } catch (error) {
      if (!(error instanceof Exhausted)) throw error;
      return error.message;
    }
  }

  /** What the root is waiting for. */
  get awaited(): string | undefined {
    return this.root.wait?.about?.();
  }

  private push(computation: Computation, limit: number, goal: Level['goal']): void {
    if (this.stack.length >= DEEPEST)
      throw new Exhausted(`Calls of φ may be nested ${grouped(DEEPEST)} deep.`);
    computation.driver = this;
    this.stack.push({ computation, limit, goal });
  }

  private pop(): void {
    this.stack.pop()!.computation.driver = undefined;
  }

  private resume(computation: Computation, limit: number): void {
    const process = computation.process!;
    const before = process.clock;
    const until = Math.min(limit, Math.max(before, computation.known) + STRETCH);
    const weight = process.weight ?? 0;
    const { strain } = meter;
    let outcome;
    try {
      outcome = process.resume(until);
    } catch (error) {
      if (error instanceof Fault) return computation.end(error);
      // Its generator is spent, and would otherwise pass for one that has halted.
      if (error instanceof Exhausted) computation.end(new Fault(error.message, true));
      throw error;
    } finally {
      this.effort += Math.max(0, process.clock - before + meter.strain - strain);
      this.held += (outcome === true || outcome === undefined ? 0 : (process.weight ?? 0)) - weight;
    }
    if (outcome === true) computation.end();
    else if (outcome === false) computation.known = until;
    else {
      process.clock += typeof outcome === 'number' ? outcome : 1;
      computation.known = process.clock - 1;
      if (typeof outcome === 'object') computation.wait = outcome as Await;
    }
  }

  /** Brings a waiting computation up to date with its source. */
  private settle(computation: Computation, wait: Await): void {
    const { source, bound } = wait;
    const process = computation.process!;
    const readyAt = wait.readyAt();
    if (readyAt === Infinity && source.known < bound) computation.known = process.clock + source.known;
    else if (Math.min(readyAt, bound) === Infinity) computation.end(blame(wait));
    else {
      process.clock += Math.min(readyAt, bound);
      computation.known = process.clock - 1;
      computation.wait = undefined;
    }
  }

  private follow({ computation, limit }: Level, wait: Await): void {
    this.settle(computation, wait);
    if (!computation.wait || computation.known >= limit) return;
    const { source } = wait;
    if (source.driver !== this)
      return this.push(source, Math.min(wait.bound, limit - computation.process!.clock), wait);
    // A cycle. Going back to the source lets it catch up, and then it has more past to ask about.
    for (; this.stack.at(-1)!.computation !== source; this.pop()) {
      const top = this.stack.at(-1)!.computation;
      if (top.wait) this.settle(top, top.wait);
    }
    if (source.wait) this.settle(source, source.wait);
  }
}

function blame({ source, about }: Await): Fault {
  const cause = source.fault ?? new Fault('it never happens');
  if (!about) return cause;
  const fault = new Fault(`${about()}: ${String(cause).slice(-300)}`, cause.atLimit);
  return Object.assign(fault, { site: cause.site });
}

/** Runs work outside any run, for at most `steps`. What it returns holds the result or the fault. */
export function runFor(work: Work<unknown>, steps: number): Computation {
  const root = new Computation(work);
  new Driver(root).complete(steps);
  return root;
}

/** Just the result. Undefined if the work has not finished. */
export function attempt<T>(work: Work<T>, steps: number): T | undefined {
  return runFor(work, steps).result as T | undefined;
}
