import { Computation, Halting } from '../machine/computation';
import type { Work } from '../machine/computation';

/** Work that is given steps a few at a time, and never starts again. It must not write to the trace. */
export class Task<T> {
  private readonly computation: Computation;
  /** The steps given so far. */
  steps = 0;

  constructor(work: Work<T>) {
    this.computation = new Computation(work);
  }

  get done(): boolean {
    return this.computation.haltedAt <= this.steps;
  }

  get result(): T | undefined {
    return this.done ? (this.computation.result as T) : undefined;
  }

  /** Gives it more steps, and returns its result if it is done. A task that fails just never finishes. */
  *advance(steps: number): Work<T | undefined> {
    if (!this.done) yield new Halting(this.computation, (this.steps += steps));
    return this.result;
  }
}

/**
 * Dovetails candidates 0, 1, 2, …, each a piece of work that may never end and succeeds by returning
 * something defined. Each round admits one more candidate and gives every open one `steps` more steps.
 */
export class Dovetail<T> {
  rounds = 0;
  private open: { candidate: number; task: Task<T | undefined> }[] = [];

  /** `attempt` returns undefined for a candidate that does not exist. */
  constructor(
    private readonly attempt: (candidate: number) => Work<T | undefined> | undefined,
    private readonly steps = 50,
  ) {}

  /** How many candidates are still running. */
  get running(): number {
    return this.open.length;
  }

  /** One round. It stops at the first success, which is not reported again. */
  *round(): Work<{ candidate: number; value: T } | undefined> {
    const work = this.attempt(this.rounds);
    if (work) this.open.push({ candidate: this.rounds, task: new Task(work) });
    this.rounds++;
    yield;
    let found;
    for (const { candidate, task } of this.open) {
      const value = yield* task.advance(this.steps);
      if (value === undefined) continue;
      found = { candidate, value };
      break;
    }
    this.open = this.open.filter(({ task }) => !task.done);
    return found;
  }

  /** Rounds until a success, which may be never. */
  *first(): Work<{ candidate: number; value: T }> {
    for (;;) {
      const found = yield* this.round();
      if (found) return found;
    }
  }
}

/** A dovetail for many candidates that wait for ever. Each is resumed only when its age doubles, for that many rounds' steps. */
export class DoublingDovetail<T> {
  private readonly tasks: Task<T | undefined>[] = [];

  constructor(
    private readonly attempt: (candidate: number) => Work<T | undefined>,
    private readonly steps = 50,
  ) {}

  /** One round, which admits one more candidate. It stops at the first success, which is not reported again. */
  *round(): Work<{ candidate: number; value: T } | undefined> {
    const { tasks } = this;
    tasks.push(new Task(this.attempt(tasks.length)));
    yield;
    for (let age = 1; age <= tasks.length; age *= 2) {
      const candidate = tasks.length - age;
      const value = tasks[candidate].done ? undefined : yield* tasks[candidate].advance(this.steps * age);
      if (value !== undefined) return { candidate, value };
    }
    return undefined;
  }
}
