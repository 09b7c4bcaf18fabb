import { pairNat, type Learner, type LearnerState, type Machine, type Work } from '../../../kit/mathematics';
import { functionOf } from '../lib/indexed-family';

/** Names the first function of a family that fits the data. */
export class EnumerationMind implements LearnerState {
  readonly data: number[] = [];
  /** For each function passed over, the first place at which it is wrong. The candidate is the next one. */
  readonly misses: number[] = [];
  /** The candidate is right below this place. */
  checked = 0;

  constructor(
    private readonly machine: Machine,
    private readonly family: number,
  ) {}

  get candidate(): number {
    return this.misses.length;
  }

  *next(datum: number): Work<number> {
    this.data.push(datum);
    while (!(yield* this.test()));
    return this.conjecture();
  }

  /** Checks the candidate on the rest of the data, and moves on to the next if it fails. */
  *test(): Work<boolean> {
    for (; this.checked < this.data.length; this.checked++) {
      const value = yield* this.machine.phi(this.family, pairNat(this.candidate, this.checked));
      if (value === this.data[this.checked]) continue;
      this.misses.push(this.checked);
      this.checked = 0;
      return false;
    }
    return true;
  }

  conjecture(): number {
    return this.machine.claim(functionOf(this.family, this.candidate));
  }
}

/** `family` is the index of a program that computes f_i(x) from ⟨i, x⟩. */
export const enumerationLearner = (family: number): Learner => ({
  key: `enumeration ${family}`,
  start: (machine) => new EnumerationMind(machine, family),
});
