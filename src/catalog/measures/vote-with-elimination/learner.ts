import { END_OF_STAGE, step, type Learner, type OnText } from '../../../kit/mathematics';
import { bitByBit } from '../lib/bit-by-bit';
import { witnessOutside } from '../lib/coin-coding';
import { massWithin } from '../lib/measure';
import { CoinVote, incumbentAfter } from '../lib/votes/coin-vote';
import { heaviest } from '../lib/votes/electorate';

const STEPS_PER_ROUND = 200;

/** The weighted vote, without the indices whose measures are seen to lie outside the ball around f(Z). */
export function* learner(given: OnText, voter: Learner, eliminates = true) {
  const { machine } = given;
  const vote = new CoinVote(given, voter);
  const out = new Set<number>();
  for (let n = 1, incumbent = 0; ; n++, yield END_OF_STAGE) {
    const { ball, weights, shares } = yield* vote.round(n);

    const steps = STEPS_PER_ROUND * n;
    for (const e of eliminates ? new Set([incumbent, ...weights.keys()]) : []) {
      const x = out.has(e) ? undefined : yield* witnessOutside(machine, e, ball, n, steps);
      if (x === undefined) continue;
      out.add(e);
      yield step('eliminate', { e, x, mass: (yield* massWithin(machine, e, x, steps))!, ball });
    }

    const left = new Map([...weights].filter(([e]) => !out.has(e)));
    incumbent = out.has(incumbent) ? (heaviest(left) ?? incumbent) : incumbentAfter(incumbent, left);
    const index = yield* vote.outputRealOf(incumbent);
    yield step('output', { incumbent, weight: shares.get(incumbent) ?? 0, out: out.has(incumbent), index });
  }
}

/** From a weak EX learner of coins that sometimes names the coin itself to an EX learner of their reals. */
export const byElimination = (voter: Learner): Learner =>
  bitByBit(`vote with elimination(${voter.key})`, (given) => learner(given, voter));
