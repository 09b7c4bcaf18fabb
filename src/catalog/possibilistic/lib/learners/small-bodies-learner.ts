// A classical learner that needs no equivalence queries, for the two results on membership queries alone.
import { sum } from 'd3-array';
import { Exhausted } from '../../../../kit/mathematics';
import { grouped, tex } from '../../../../kit/words';
import { truncated } from '../degrees';
import { bodiesUpTo, certain, closure, headsFor, sizeOf, type Atoms, type HornClause } from '../horn';
import type { Target } from '../target';
import type { Membership } from '../teachers';

const MOST_BODIES = 2000;

/** The bodies that the learner asks about. */
export function smallBodies(atoms: Atoms, width: number): Atoms[] {
  const bodies = bodiesUpTo(atoms, width);
  if (bodies.length > MOST_BODIES)
    throw new Exhausted(
      `There are ${grouped(bodies.length)} bodies to ask about, and ${grouped(MOST_BODIES)} are allowed. Lower “Longest body”.`,
    );
  return bodies;
}

/** How many clauses have one of those bodies and a single head. The learner asks about each of them once. */
export const clausesWith = (bodies: readonly Atoms[], atoms: Atoms): number =>
  sum(bodies, (body) => sizeOf(headsFor(body, atoms)));

/** Asks for the heads of every body, and keeps those that its earlier clauses do not give. */
export function* learnSmallBodies(membership: Membership, atoms: Atoms, bodies: readonly Atoms[]) {
  const clauses: HornClause[] = [];
  for (const body of bodies) {
    const heads = membership({ body, heads: headsFor(body, atoms) }) & ~closure(certain(clauses), body);
    if (heads) clauses.push({ body, heads });
    yield 20 + clauses.length;
  }
  return clauses;
}

/** What the learner is told of the target: the digits of its degrees, and the length of its bodies. */
export interface TargetLimits {
  digits: number;
  width: number;
}

const OUTSIDE = 'The target is outside the class, so nothing is promised.';

export const excuseFor = (target: Target, limits: TargetLimits): string | undefined =>
  outsideClass(target, limits) && OUTSIDE;

/** Why the learner's promise does not cover the target, if it does not. */
export function outsideClass(
  { signature, pairs, val }: Target,
  { digits, width }: TargetLimits,
): string | undefined {
  const long = pairs.find(({ body }) => sizeOf(body) > width);
  if (long)
    return tex`The body of $${signature.tex(long)}$ is longer than the classical learner allows. The result is still entailed by the target, but may be weaker.`;
  const fine = pairs.find(
    (pair) => val(pair) === pair.degree && truncated(pair.degree, digits) < pair.degree,
  );
  return (
    fine &&
    tex`$${signature.pairTex(fine)}$ lies off the grid, so the target is outside the class. Every valuation comes out rounded down.`
  );
}
