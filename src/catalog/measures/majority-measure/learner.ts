import type { Fraction } from 'fraction.js';
import { aside, END_OF_STAGE, step, template } from '../../../kit/mathematics';
import type { Learner, Machine, Nat, OnText, Work } from '../../../kit/mathematics';
import { bitByBit } from '../lib/bit-by-bit';
import { STRING_ONE } from '../lib/coin-coding';
import { share } from '../lib/mass';
import { AS_MASSES, codeOf, massWithin } from '../lib/measure';
import { CoinVote } from '../lib/votes/coin-vote';

const FIRST_BOUND = 16;
const STEPS_PER_ROUND = 50;

export type Voter = readonly [index: number, weight: bigint];

/** The voters who say the same of one string. Without a mass, those who have not answered. */
export interface Party {
  mass?: Fraction;
  /** They give the mass to within 2^−k/spread for every k, where intervals must be identical to count together. */
  spread?: number;
  voters: Voter[];
  weight: bigint;
}

/** Asks every voter for the mass of the x-th string, for that many steps. The heaviest party comes first. */
function* parties(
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
    const answer = `${mass?.toFraction()} ${spread}`;
    const party = found.get(answer) ?? { mass, spread, voters: [], weight: 0n };
    party.voters.push(voter);
    party.weight += voter[1];
    found.set(answer, party);
  }
  return [...found.values()].sort((a, b) => Number(b.weight > a.weight) - Number(b.weight < a.weight));
}

const majorityIn = (all: Party[], whole: bigint): Fraction | undefined =>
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

/** Puts each round's vote inside a measure, and outputs its real. */
export function* learner(given: OnText, voter: Learner, asPrinted = false) {
  const { machine } = given;
  const vote = new CoinVote(given, voter);
  for (let n = 1; ; n++, yield END_OF_STAGE) {
    const exact = yield* vote.round(n);

    // Weights are rounded down to keep the program short. At most 2^n voters lose less than 2^−n in all.
    const whole = 1n << BigInt(2 * n + 16);
    const voters = [...exact.weights].map(([e, weight]): Voter => [e, (weight * whole) / exact.whole]);
    const measure = machine.claim(majority(n, voters, whole, asPrinted));

    // The vote that this measure takes on one string, as an example.
    const all = yield* parties(machine, voters, STRING_ONE, STEPS_PER_ROUND * n, asPrinted);
    const weight = share(all.find((party) => party.mass)?.weight ?? 0n, whole);
    yield aside('parties', { all, voters, whole });
    yield step('agree', { voters: voters.length, mass: majorityIn(all, whole), weight });

    yield step('output', { index: yield* vote.outputRealOf(measure) });
  }
}

/** From a BC learner of coins to a BC learner of their reals. */
export const byMajority = (voter: Learner): Learner =>
  bitByBit(`majority(${voter.key})`, (given) => learner(given, voter));
