import { tickOf } from '../../core/judge/recurrence';
import { KeyLog } from '../../core/judge/returns';

/** A stage approximation to the question for K′, "which output recurs?". It is put again at each tick of the judge's clock. */
export class RecurringIndex {
  /** The outputs that keep recurring, in ascending order. */
  all: readonly number[] = [];
  private readonly log = new KeyLog<number>();

  get least(): number | undefined {
    return this.all[0];
  }

  add(index: number): void {
    const row = this.log.length;
    this.log.add(index);
    if (tickOf(row + 1) > tickOf(row)) this.all = this.log.recurring().sort((a, b) => a - b);
  }
}
