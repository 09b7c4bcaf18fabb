// What §3.2, §3.3 and §3.4 share: the strings of length n vote for a learner's guesses, weighted by the coin of Z.
import { Exhausted, Fault, type Learner, type Machine, type Work } from '../../../../kit/mathematics';
import { notABit } from '../bits';
import { Ball, realOf } from '../coin-coding';
import { addTo, Census, Electorate } from './electorate';
import { share } from '../mass';

export const MOST_ROUNDS = 300;

/** The steps for one answer of a program that takes a vote. */
export const PATIENCE = 100_000;

/** One round. A weight is an exact fraction of `whole`. */
export interface Tally {
  n: number;
  ball: Ball;
  whole: bigint;
  /** By index, from the least. */
  weights: Map<number, bigint>;
  /** For drawing: the share of each state and number of ones. */
  parts: { index: number; ones: number; share: number }[];
  states: number;
}

/** The mass of a string of length n with 0, 1, …, n ones, times whole^n. Each comes from the last by small factors. */
function massesByOnes(heads: bigint, whole: bigint, n: number): bigint[] {
  const tails = whole - heads;
  const row = [tails ** BigInt(n)];
  while (row.length <= n) row.push((row.at(-1)! / tails) * heads);
  return row;
}

export class CoinVote {
  readonly electorate: Electorate;
  ball = Ball.ALL;
  private readonly ones = new Census(0, function* (before, [bit]) {
    return before + bit;
  });

  constructor(voter: Learner, machine: Machine) {
    this.electorate = new Electorate(voter, machine);
  }

  /** Whether enough of Z has been read for the next round. */
  get ready(): boolean {
    return this.ball.settles(this.electorate.depth + 1);
  }

  read(bit: number): void {
    if (bit !== 0 && bit !== 1) throw new Fault(notABit(bit));
    this.ball = this.ball.after(bit);
  }

  *round(): Work<Tally> {
    if (this.electorate.depth === MOST_ROUNDS)
      throw new Exhausted(
        `The vote stops after ${MOST_ROUNDS} rounds, since exact weights at round n have about n² bits.`,
      );
    const blocs = yield* this.electorate.grow();
    const { ball } = this;
    const n = this.electorate.depth;
    const [heads, sides] = ball.centre;
    const [masses, whole] = [massesByOnes(heads, sides, n), sides ** BigInt(n)];
    const parts: Tally['parts'] = [];
    const weights = new Map<number, bigint>();
    for (const bloc of blocs.toSorted((a, b) => a.index - b.index))
      for (const [ones, count] of yield* this.ones.of(bloc)) {
        const weight = count * masses[ones];
        parts.push({ index: bloc.index, ones, share: share(weight, whole) });
        addTo(weights, bloc.index, weight);
        yield n;
      }
    return { n, ball, whole, weights, parts, states: blocs.length };
  }
}

/** The least index of greatest weight. */
export function heaviest(weights: Iterable<[number, bigint]>): number | undefined {
  let best: [number, bigint] | undefined;
  for (const each of weights) if (!best || each[1] > best[1]) best = each;
  return best?.[0];
}

/** Turns each round's tally into an index of a measure. */
export interface Rule {
  decide(tally: Tally): Work<number>;
}

/** The learner of reals that a rule makes of a learner of measures. Before the first round its measure is 0. */
export function votingLearner(name: string, voter: Learner, ruleIn: (machine: Machine) => Rule): Learner {
  return {
    key: `${name}(${voter.key})`,
    start(machine) {
      const [vote, rule] = [new CoinVote(voter, machine), ruleIn(machine)];
      let measure = 0;
      return {
        *next(bit) {
          vote.read(bit);
          while (vote.ready) measure = yield* rule.decide(yield* vote.round());
          return machine.claim(realOf(measure));
        },
      };
    },
  };
}
