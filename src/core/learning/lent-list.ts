import { Mark, rewriting } from '../language/rewrites';
import type { Value } from '../language/values';
import { PAUSE } from '../machine/sequence';
import type { Sequence } from '../machine/sequence';

export const asValue = (datum: number): Value => (datum === PAUSE ? null : datum);

/** A list that a program gets at call after call, as if it were fresh. Only what is new, or what the program changed, is written. */
export class LentList {
  private readonly list: Value[] = [];
  private readonly mark = new Mark();
  private log: readonly number[] | undefined;

  /** The first items of a log that only grows. */
  of(log: readonly number[], length: number): Value[] {
    const { list } = this;
    const kept = log === this.log ? Math.min(length, this.mark.intactIn(list)) : 0;
    rewriting(list, kept);
    if (list.length > length) list.length = length;
    for (let i = kept; i < length; i++) list[i] = asValue(log[i]);
    this.log = log;
    this.mark.set(list);
    return list;
  }

  ofData(input: Sequence): Value[] {
    return this.of(input.log, input.length);
  }
}
