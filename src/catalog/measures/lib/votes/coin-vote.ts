// What §3.2, §3.3 and §3.4 share: the strings of length n vote for a learner's guesses, weighted by the coin of Z.
import type { Fraction } from 'fraction.js';
import { aside, conjecture, Exhausted, OPPONENT, step } from '../../../../kit/mathematics';
import type { Learner, OnText } from '../../../../kit/mathematics';
import { asBit } from '../bits';
import { Ball, realOf } from '../coin-coding';
import { share } from '../mass';
import { addTo, BranchCensus, Electorate, heaviest, newLevel, type Ward } from './electorate';

export const MOST_ROUNDS = 300;

/** The key of the measures that a vote chooses, as conjectures. */
export const CHOSEN = 'measures';

/** The mass of a string of length n with 0, 1, …, n ones, times whole^n. Each comes from the last by small factors. */
function massesByOnes({ n: heads, d: whole }: Fraction, n: number): bigint[] {
  const tails = whole - heads;
  const row = [tails ** BigInt(n)];
  while (row.length <= n) row.push((row.at(-1)! / tails) * heads);
  return row;
}

export class CoinVote {
  readonly electorate: Electorate;
  private ball = Ball.ALL;
  private readonly ones: BranchCensus<number>;

  constructor(
    private readonly given: OnText,
    voter: Learner,
  ) {
    this.electorate = new Electorate(voter, given.machine);
    this.ones = new BranchCensus(given.machine, 0, function* (before, [bit]) {
      return before + bit;
    });
  }

  /** The two opening lines of round n. The weights are exact fractions of `whole`, by index from the least. */
  *round(n: number) {
    const { electorate, given } = this;
    while (!this.ball.settles(n)) this.ball = this.ball.after(asBit(yield* given.text.more()));
    const { ball } = this;
    yield step('read', { n, ball });

    if (n > MOST_ROUNDS)
      throw new Exhausted(
        `The vote stops after ${MOST_ROUNDS} rounds, since exact weights at round n have about n² bits.`,
      );
    const blocs = yield* electorate.grow();
    const bias = ball.centre;
    const masses = massesByOnes(bias, n);
    const whole = bias.d ** BigInt(n);
    const weights = new Map<number, bigint>();
    const wards: Ward[] = [];
    for (const bloc of blocs.toSorted((a, b) => a.index - b.index))
      for (const [ones, count] of yield* this.ones.of(bloc)) {
        const weight = count * masses[ones];
        addTo(weights, bloc.index, weight);
        wards.push({ index: bloc.index, ones, share: share(weight, whole) });
        yield n;
      }
    this.ones.forget(electorate.levels[n - 1]);
    const shares = new Map([...weights].map(([e, weight]) => [e, share(weight, whole)]));
    const leader = heaviest(weights)!;
    yield newLevel(electorate.levels[0][0], blocs.length, wards, share(bias.n, bias.d));
    yield aside('weights', { shares });
    yield conjecture(leader, OPPONENT);
    yield step('vote', { n, states: blocs.length, leader, weight: shares.get(leader)! });
    return { ball, whole, weights, shares };
  }

  /** Outputs a program for the real whose coin that measure is. */
  *outputRealOf(measure: number) {
    const index = this.given.machine.claim(realOf(measure));
    yield conjecture(measure, CHOSEN);
    yield conjecture(index);
    return index;
  }
}

/** The heaviest index takes over only with more than `margin` times the incumbent's weight. */
export function incumbentAfter(incumbent: number, weights: ReadonlyMap<number, bigint>, margin = 3): number {
  const leader = heaviest(weights) ?? incumbent;
  const weightOf = (e: number) => weights.get(e) ?? 0n;
  return weightOf(leader) > BigInt(margin) * weightOf(incumbent) ? leader : incumbent;
}
