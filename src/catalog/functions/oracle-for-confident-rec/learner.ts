// The learner of Theorem 38, with computable stand-ins for its oracles.
import { pad, type Machine, type Nat, type Work } from '../../../kit/mathematics';
import { recurringIndex, type Approximation } from '../double-limit-to-recurring-index/learner';

const STEPS_PER_COLUMN = 50;

export class CompletionLearner {
  /** The least e whose B_e has not been seen to miss the data. */
  e = 0;
  private readonly data: number[] = [];
  private checked = 0;
  private h: () => Work<number>;

  /** `filler` is what B_e holds where φ_e gives nothing within `patience` steps. */
  constructor(
    private readonly machine: Machine,
    private readonly filler: number,
    private readonly patience: number,
  ) {
    this.h = recurringIndex(machine, this.approximation(0));
  }

  /** B_e at x, and whether φ_e itself gave that value. */
  *completed(e: number, x: number): Work<{ value: Nat; own: boolean }> {
    const value = yield* this.machine.phi(e, x, this.patience);
    return { value: value ?? this.filler, own: value !== undefined };
  }

  /** Reads a datum. If B_e misses the data, moves on to e + 1 and returns the place. */
  *search(datum: number): Work<number | undefined> {
    const { data } = this;
    for (data.push(datum); this.checked < data.length; this.checked++) {
      const x = this.checked;
      if ((yield* this.completed(this.e, x)).value === data[x]) continue;
      this.checked = 0;
      this.h = recurringIndex(this.machine, this.approximation(++this.e));
      return x;
    }
    return undefined;
  }

  /** Cell (i, j) of the approximation to F(e): the least shelf program seen to equal B_e up to i, or none. */
  *convert(e: number, i: number, j: number): Work<number | undefined> {
    const { machine } = this;
    for (let d = 0; d < machine.shelfSize; d++) {
      let x = 0;
      while (
        x <= i &&
        (yield* machine.phi(d, x, STEPS_PER_COLUMN * (j + 1))) === (yield* this.completed(e, x)).value
      )
        x++;
      if (x > i) return d;
    }
    return undefined;
  }

  /** The next value of h(e, ·), padded with e. */
  *output(): Work<number> {
    return this.machine.claim(pad(yield* this.h(), this.e));
  }

  private approximation(e: number): Approximation {
    const convert = this.convert.bind(this, e);
    return function* (i, j) {
      return (yield* convert(i, j)) ?? 0;
    };
  }
}
