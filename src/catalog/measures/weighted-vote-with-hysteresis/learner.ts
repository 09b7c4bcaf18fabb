import type { Learner, Work } from '../../../kit/mathematics';
import { heaviest, votingLearner, type Rule, type Tally } from '../lib/votes/coin-vote';

/** The incumbent gives way only to an index with more than `margin` times its weight. */
export class Incumbency implements Rule {
  incumbent = 0;
  challenger: number | undefined;

  constructor(private readonly margin = 3) {}

  /** The indices in `out` cannot stand, and an incumbent among them is replaced at once. */
  *decide({ weights }: Tally, out: ReadonlySet<number> = new Set()): Work<number> {
    const challenger = (this.challenger = heaviest([...weights].filter(([e]) => !out.has(e))));
    if (challenger === undefined) return this.incumbent;
    const clear = weights.get(challenger)! > BigInt(this.margin) * (weights.get(this.incumbent) ?? 0n);
    if (clear || out.has(this.incumbent)) this.incumbent = challenger;
    return this.incumbent;
  }
}

/** From an EX learner of coins to an EX learner of their reals. */
export const byWeightedVote = (voter: Learner): Learner =>
  votingLearner('weighted vote', voter, () => new Incumbency());
