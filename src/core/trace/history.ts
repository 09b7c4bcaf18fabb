import { Column } from './column';
import { Occurrences } from './occurrences';
import type { Trace } from './trace';

/** A map that remembers what it held at every step of the trace. Values must not be changed once set. */
export class History<Key, Value> {
  private readonly steps = new Column();
  private readonly log: Value[] = [];
  private readonly logKeys: Key[] = [];
  private readonly occurrences = new Occurrences<Key>();

  constructor(private readonly trace: Trace) {}

  set(key: Key, value: Value): void {
    this.occurrences.add(key, this.log.length);
    this.steps.push(this.trace.stamp(4));
    this.log.push(value);
    this.logKeys.push(key);
  }

  get(key: Key, step = Infinity): Value | undefined {
    return this.log[this.rowOf(key, step)];
  }

  /** The step at which the key was last set, up to `step`, or −1. */
  changedAt(key: Key, step: number): number {
    const row = this.rowOf(key, step);
    return row < 0 ? -1 : this.steps.at(row);
  }

  /** The keys set by then, in order of first setting. With `most`, only the earliest so many. */
  keys(step = Infinity, most = Infinity): Key[] {
    return this.occurrences.keys.slice(0, Math.min(most, this.size(step)));
  }

  size(step: number): number {
    return this.occurrences.distinct(this.steps.countUpTo(step));
  }

  /** The last `most` settings up to `step`, oldest first. */
  recent(step: number, most: number): { key: Key; value: Value; step: number }[] {
    const end = this.steps.countUpTo(step);
    const start = Math.max(0, end - most);
    return this.log
      .slice(start, end)
      .map((value, i) => ({ key: this.logKeys[start + i], value, step: this.steps.at(start + i) }));
  }

  /** Every setting, with its stage. */
  *records<T>(describe: (key: Key, value: Value) => T): Generator<{ stage: number } & T> {
    for (const [i, value] of this.log.entries())
      yield { stage: this.trace.stageOf(this.steps.at(i)), ...describe(this.logKeys[i], value) };
  }

  private rowOf(key: Key, step: number): number {
    return this.occurrences.lastRow(key, this.steps.countUpTo(step));
  }
}
