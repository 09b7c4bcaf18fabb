import { sum } from 'd3-array';
import { Fraction } from 'fraction.js';
import { aside, asLearner, conjecture, Exhausted, step, unpair, upTo } from '../../../kit/mathematics';
import type { Learner, OnText } from '../../../kit/mathematics';
import { Deficiencies, type TestedMeasure } from '../lib/deficiency';
import { walkOf } from '../lib/measure';
import { parseMeasure } from '../lib/notation/parse-measure';

export const MOST_MEMBERS = 300;
const LARGEST_COUNTED = 1000n;

/** 1/2, 1/3, 2/3, 1/4, 3/4, 1/5, …: each rational between 0 and 1 once. */
function bias(j: number): string {
  for (let d = 2; ; d++) {
    const numerators = upTo(d).filter((n) => new Fraction(n, d).d === BigInt(d));
    if (j < numerators.length) return `${numerators[j]}/${d}`;
    j -= numerators.length;
  }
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

export type FamilyName = keyof typeof FAMILIES;

export interface FamilyMember {
  place: number;
  index: number;
  tested: TestedMeasure;
}

export const costOf = ({ place, tested }: FamilyMember): number => place + tested.worst;

const cheapest = (members: FamilyMember[]): FamilyMember =>
  members.reduce((best, member) => (costOf(member) < costOf(best) ? member : best));

/** Outputs the member of an infinite family of total measures with the least place plus deficiency. */
export function* learner({ text, machine }: OnText, family: FamilyName) {
  const { shelfSize } = machine;
  const deficiencies = new Deficiencies(machine);
  const members: FamilyMember[] = [];
  for (let n = 1, ones = 0; ; n++) {
    const bit = yield* text.next();
    ones += bit;
    deficiencies.read(bit);
    for (const { tested } of members) yield* deficiencies.follow(tested, Infinity);

    const examined = members.length;
    for (let place = examined; place === 0 || place < costOf(cheapest(members)); place++) {
      if (place === MOST_MEMBERS)
        throw new Exhausted(
          `Each of the first ${MOST_MEMBERS} members costs more than ${MOST_MEMBERS}, and no more are examined.`,
        );
      const index = place < shelfSize ? place : machine.claim(FAMILIES[family](place - shelfSize));
      const tested = deficiencies.admit(
        walkOf(machine, index),
        () => `Member ${place} (which must be total)`,
      );
      members.push({ place, index, tested });
      yield* deficiencies.follow(tested, Infinity);
    }
    const best = cheapest(members);
    yield aside('costs', { members, best });
    yield step('read', { n, ones, length: deficiencies.codeLength(n) });
    if (members.length > examined) yield step('widen', { count: members.length });

    yield conjecture(best.index);
    yield step('output', { index: best.index, place: best.place, worst: best.tested.worst });
  }
}

export const familyLearner = (family: FamilyName): Learner =>
  asLearner(`least cost among ${family}`, learner, family);
