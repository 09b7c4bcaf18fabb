import type Fraction from 'fraction.js';
import { template, type Learner, type Machine, type Nat, type Work } from '../../../kit/mathematics';
import { votingLearner, type Rule, type Tally } from '../lib/votes/coin-vote';
import { AS_MASSES, codeOf, massWithin } from '../lib/measure';

const FIRST_BOUND = 16;

export type Voter = readonly [index: number, weight: bigint];

/** The voters who say the same of one string. Without a mass, those who have not answered. */
export interface Party {
  mass?: Fraction;
  /** The claim is the mass to within 2^−k/spread for every k, where intervals must be identical to count together. */
  spread?: number;
  voters: Voter[];
  weight: bigint;
}

/** Asks every voter for the mass of the x-th string, for that many steps. The heaviest party comes first. */
export function* parties(
  machine: Machine,
  voters: readonly Voter[],
  x: Nat,
  steps: number,
  asPrinted: boolean,
): Work<Party[]> {
  const found = new Map<string, Party>();
  for (const voter of voters) {
    const mass = yield* massWithin(machine, voter[0], x, steps);
    const spread = mass && asPrinted ? 2 * voter[0] + 3 : undefined;
    const claim = `${mass?.toFraction()} ${spread}`;
    const party = found.get(claim) ?? { mass, spread, voters: [], weight: 0n };
    party.voters.push(voter);
    party.weight += voter[1];
    found.set(claim, party);
  }
  return [...found.values()].sort((a, b) => Number(b.weight > a.weight) - Number(b.weight < a.weight));
}

export const majorityIn = (all: Party[], whole: bigint): Fraction | undefined =>
  all.find(({ mass, weight }) => mass && 2n * weight > whole)?.mass;

/** Lemma 3.6. It never waits for all voters, since some may be partial. */
export const majority = template(
  'majority',
  (n: number, voters: readonly Voter[], whole: bigint, asPrinted: boolean) => ({
    ...AS_MASSES,
    name: () => `majority ${n}`,
    about: `Runs the ${voters.length} indices that had votes in round ${n}, and gives a string the mass on which more than half the weight agrees.`,
    *compute(x, machine) {
      for (let steps = FIRST_BOUND; ; steps *= 2) {
        const all = yield* parties(machine, voters, x, steps, asPrinted);
        const mass = majorityIn(all, whole);
        if (mass) return codeOf(mass);
        if (all.every((party) => party.mass)) return undefined;
      }
    },
  }),
);

export class MajorityRule implements Rule {
  voters: Voter[] = [];
  whole = 1n;

  constructor(
    private readonly machine: Machine,
    private readonly asPrinted = false,
  ) {}

  /** Weights are rounded down to keep the program short. At most 2^n voters lose less than 2^−n in all. */
  *decide({ n, weights, whole }: Tally): Work<number> {
    this.whole = 1n << BigInt(2 * n + 16);
    this.voters = [...weights].map(([e, weight]) => [e, (weight * this.whole) / whole]);
    return this.machine.claim(majority(n, this.voters, this.whole, this.asPrinted));
  }
}

/** From a BC learner of coins to a BC learner of their reals. */
export const byMajority = (voter: Learner): Learner =>
  votingLearner('majority', voter, (machine) => new MajorityRule(machine));
