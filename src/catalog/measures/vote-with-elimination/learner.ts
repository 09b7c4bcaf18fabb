import type { Learner, Machine, Work } from '../../../kit/mathematics';
import { witnessOutside } from '../lib/coin-coding';
import { votingLearner, type Rule, type Tally } from '../lib/votes/coin-vote';
import { Incumbency } from '../weighted-vote-with-hysteresis/learner';

export const stepsInRound = (n: number): number => 200 * n;

/** The weighted vote, without the indices whose measures are seen to lie outside the ball around f(Z). */
export class Elimination implements Rule {
  readonly office = new Incumbency();
  /** Those eliminated in the last round, each with the number of the string that gave it away. */
  caught: { e: number; x: number }[] = [];
  readonly out = new Set<number>();

  constructor(private readonly machine: Machine) {}

  *decide(tally: Tally): Work<number> {
    const { n, ball, weights } = tally;
    this.caught = [];
    for (const e of new Set([this.office.incumbent, ...weights.keys()])) {
      if (this.out.has(e)) continue;
      const x = yield* witnessOutside(this.machine, e, ball, n, stepsInRound(n));
      if (x === undefined) continue;
      this.out.add(e);
      this.caught.push({ e, x });
    }
    return yield* this.office.decide(tally, this.out);
  }
}

/** From a weak EX learner of coins that sometimes names the coin itself to an EX learner of their reals. */
export const byElimination = (voter: Learner): Learner =>
  votingLearner('vote with elimination', voter, (machine) => new Elimination(machine));
