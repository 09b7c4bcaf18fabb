import { Column } from './column';
import type { Trace } from './trace';

/** One value that remembers what it was at every step of the trace. Values must not be changed once set. */
export class Variable<Value> {
  private readonly steps = new Column();
  private readonly values: Value[] = [];

  constructor(protected readonly trace: Trace) {}

  set(value: Value): void {
    this.steps.push(this.trace.stamp(4));
    this.values.push(value);
  }

  /** Without a step: its present value. */
  at(step = Infinity): Value | undefined {
    return this.values[this.steps.countUpTo(step) - 1];
  }

  /** The step at which it was last set, up to `step`, or −1. */
  changedAt(step: number): number {
    const count = this.steps.countUpTo(step);
    return count === 0 ? -1 : this.steps.at(count - 1);
  }

  /** The last `most` settings up to `step`, oldest first. `row` counts the settings from 0. */
  recent(step: number, most: number): { value: Value; step: number; row: number }[] {
    const end = this.steps.countUpTo(step);
    const start = Math.max(0, end - most);
    return this.values
      .slice(start, end)
      .map((value, i) => ({ value, step: this.steps.at(start + i), row: start + i }));
  }

  /** Every setting, with its stage. */
  *records<T>(describe: (value: Value) => T): Generator<{ stage: number } & T> {
    for (const [i, value] of this.values.entries())
      yield { stage: this.trace.stageOf(this.steps.at(i)), ...describe(value) };
  }
}
