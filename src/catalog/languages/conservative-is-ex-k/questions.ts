import { Oracle, type Run } from '../../../kit/charts';
import { numeral, subscript } from '../../../kit/words';
import type { Question } from './oracle';

/** The questions to K. A "yes" is final, so only those that have had a "no" are recorded. */
export class Questions extends Oracle {
  private readonly denied = new Set<string>();

  constructor(run: Run) {
    super(run, 'K');
  }

  /** Returns whether the answer retracts an earlier one. */
  asked([e, x]: Question, halts: boolean): boolean {
    const id = `${numeral(x)} ∈ W${subscript(Number(e))}?`;
    if (!halts) this.denied.add(id);
    return this.denied.has(id) && this.answer(id, id, halts ? 'yes' : 'no');
  }
}
