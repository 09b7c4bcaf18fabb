import type { Trace } from '../../../kit/charts';
import { Column } from '../../../kit/mathematics';
import type { Witness } from '../../../kit/verdicts';

/** The data that exceed all before them, as the witness set of a weak approximation. */
export class Records implements Witness {
  readonly name = 'the records';
  private readonly values = new Column();
  private readonly steps = new Column();
  private greatest = -1;

  constructor(private readonly trace: Trace) {}

  /** Returns whether the datum is a record. */
  note(datum: number): boolean {
    if (datum <= this.greatest) return false;
    this.values.push((this.greatest = datum));
    this.steps.push(this.trace.stamp(2));
    return true;
  }

  has(x: number, { step }: { step: number }): boolean {
    const last = this.values.countUpTo(x) - 1;
    return last >= 0 && this.values.at(last) === x && this.steps.at(last) <= step;
  }
}
