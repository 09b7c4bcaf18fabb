import type { LearnerState, Machine, Work } from '../../../kit/mathematics';
import { Deficiencies, STEPS_PER_STAGE, type Trial } from '../lib/deficiency';
import { Totality, walkOf } from '../lib/measure';

interface Rival {
  readonly e: number;
  readonly trial: Trial;
  readonly totality: Totality;
  calledTotal: boolean;
  cost: number;
}

/** Outputs the least index of least cost among those that the oracle now calls total. */
export class OracleMind implements LearnerState {
  readonly rivals: Rival[] = [];
  /** The oracle's step bound for this stage. */
  bound = 0;
  best: Rival | undefined;
  private readonly deficiencies = new Deficiencies();

  /** `dominant` stands for a function that outgrows every computable one. */
  constructor(
    private readonly machine: Machine,
    private readonly dominant: (n: number) => Work<number>,
    private readonly asPrinted = false,
  ) {}

  *next(bit: number): Work<number> {
    const { machine, deficiencies, rivals } = this;
    deficiencies.read(bit);
    const n = deficiencies.bits.length;
    this.bound = Math.max(this.bound, yield* this.dominant(n));
    for (let e = rivals.length; e <= n && e < machine.shelfSize + Math.log2(n) / 2; e++) {
      const start = walkOf(machine, e);
      rivals.push({
        e,
        trial: deficiencies.admit(start),
        totality: new Totality(start, () => `measure ${e}, for which F allows more,`),
        calledTotal: false,
        cost: e,
      });
    }
    for (const rival of rivals) {
      while (rival.totality.length < n && (yield* rival.totality.expand(this.bound))) yield;
      rival.calledTotal = rival.totality.length >= n;
      yield* deficiencies.follow(rival.trial, n * STEPS_PER_STAGE);
    }
    this.best = undefined;
    for (const rival of rivals) {
      const { e, trial } = rival;
      // As printed, the mass of the longest prefix evaluated bounds that of the whole sample from above.
      rival.cost =
        e + (this.asPrinted ? trial.lengths[trial.reach] - deficiencies.codeLength(n) : trial.worst);
      if (rival.calledTotal && (!this.best || rival.cost < this.best.cost)) this.best = rival;
    }
    return this.best?.e ?? 0;
  }
}
