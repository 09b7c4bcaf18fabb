import { sum } from 'd3-array';
import { Exhausted, unpair, upTo } from '../../../kit/mathematics';
import type { Learner, LearnerState, Machine, Work } from '../../../kit/mathematics';
import { Deficiencies, type Trial } from '../lib/deficiency';
import { walkOf } from '../lib/measure';
import { parseMeasure } from '../lib/notation/parse-measure';
import Fraction from 'fraction.js';

export const MOST_MEMBERS = 300;
const LARGEST_COUNTED = 1000n;

/** 1/2, 1/3, 2/3, 1/4, 3/4, 1/5, …: each rational between 0 and 1 once. */
function bias(j: number): string {
  for (let d = 2; ; d++)
    for (let n = 1; n < d; n++) if (new Fraction(n, d).d === BigInt(d) && j-- === 0) return `${n}/${d}`;
}

/** The j at which `bias` gives that chance, or Infinity if its denominator is too large to count up to. */
export function placeOfBias(chance: Fraction): number {
  if (chance.d > LARGEST_COUNTED) return Infinity;
  const [n, d] = [Number(chance.n), Number(chance.d)];
  const totients = upTo(d);
  for (let p = 2; p < d; p++)
    if (totients[p] === p) for (let k = p; k < d; k += p) totients[k] -= totients[k] / p;
  return sum(totients.slice(2)) + upTo(n).filter((k) => new Fraction(k, d).d === chance.d).length;
}

/** The j-th member after the shelf. */
const FAMILIES = {
  coins: (j: number) => parseMeasure(`coin ${bias(j)}`),
  chains: (j: number) => parseMeasure(`markov ${unpair(j).map(bias).join(', ')}`),
};

export type Family = keyof typeof FAMILIES;

export interface Member {
  place: number;
  index: number;
  trial: Trial;
}

export const costOf = ({ place, trial }: Member): number => place + trial.worst;

/** Outputs the member of an infinite family of total measures with the least place plus deficiency. */
export class LeastCostMind implements LearnerState {
  readonly deficiencies = new Deficiencies();
  /** Those examined so far. Every other member's place alone is at least the best cost. */
  readonly members: Member[] = [];
  best!: Member;

  constructor(
    private readonly machine: Machine,
    private readonly family: Family,
  ) {}

  *next(bit: number): Work<number> {
    const { deficiencies, members } = this;
    deficiencies.read(bit);
    for (const { trial } of members) yield* deficiencies.follow(trial, Infinity);
    while (members.length === 0 || members.length < costOf(this.cheapest()))
      yield* deficiencies.follow(this.admit(members.length), Infinity);
    this.best = this.cheapest();
    return this.best.index;
  }

  private cheapest(): Member {
    return this.members.reduce((best, member) => (costOf(member) < costOf(best) ? member : best));
  }

  private admit(place: number): Trial {
    const { machine } = this;
    if (place === MOST_MEMBERS)
      throw new Exhausted(
        `Each of the first ${MOST_MEMBERS} members costs more than ${MOST_MEMBERS}, and no more are examined.`,
      );
    const index =
      place < machine.shelfSize ? place : machine.claim(FAMILIES[this.family](place - machine.shelfSize));
    const trial = this.deficiencies.admit(
      walkOf(machine, index),
      () => `Member ${place} (which must be total)`,
    );
    this.members.push({ place, index, trial });
    return trial;
  }
}

export const familyLearner = (family: Family): Learner => ({
  key: `least cost among ${family}`,
  start: (machine) => new LeastCostMind(machine, family),
});
