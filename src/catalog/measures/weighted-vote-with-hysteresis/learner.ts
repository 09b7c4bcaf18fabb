import { aside, END_OF_STAGE, step, type Learner, type OnText } from '../../../kit/mathematics';
import { bitByBit } from '../lib/bit-by-bit';
import { CoinVote, incumbentAfter } from '../lib/votes/coin-vote';

/** Keeps an incumbent measure until the vote goes clearly against it, and outputs its real. */
export function* learner(given: OnText, voter: Learner, margin = 3) {
  const vote = new CoinVote(given, voter);
  for (let n = 1, incumbent = 0; ; n++, yield END_OF_STAGE) {
    const { weights, shares } = yield* vote.round(n);
    const weightOf = (e: number) => shares.get(e) ?? 0;

    const winner = incumbentAfter(incumbent, weights, margin);
    yield aside('challenge', { succeeds: winner !== incumbent });
    if (winner !== incumbent)
      yield step('replace', {
        winner,
        mine: weightOf(winner),
        loser: incumbent,
        theirs: weightOf(incumbent),
      });
    incumbent = winner;

    const index = yield* vote.outputRealOf(incumbent);
    yield step('output', { incumbent, weight: weightOf(incumbent), index });
  }
}

/** From an EX learner of coins to an EX learner of their reals. */
export const byWeightedVote = (voter: Learner): Learner =>
  bitByBit(`weighted vote(${voter.key})`, (given) => learner(given, voter));
