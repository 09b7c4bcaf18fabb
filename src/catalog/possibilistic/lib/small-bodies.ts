// A classical learner that needs no equivalence queries, for the two results on membership queries alone.
import type { Note } from '../../../kit/entry';
import { Exhausted } from '../../../kit/mathematics';
import { grouped, tex } from '../../../kit/words';
import { truncated } from './degrees';
import { bodiesUpTo, certain, closure, headsFor, sizeOf, type Atoms, type Clause } from './horn';
import type { Learning } from './learning';
import type { Target } from './target';
import type { Membership } from './teachers';

const MOST_BODIES = 2000;

export const SMALL_BODIES_NOTE: Note = {
  kind: 'ours',
  text: 'The paper assumes any classical learner that needs membership queries only. General Horn theories have no polynomial one, so we take Horn clauses with short bodies and ask about every one of them.',
};

/** The bodies that the learner asks about. */
export function smallBodies(atoms: Atoms, width: number): Atoms[] {
  const bodies = bodiesUpTo(atoms, width);
  if (bodies.length > MOST_BODIES)
    throw new Exhausted(
      `There are ${grouped(bodies.length)} bodies to ask about, and ${grouped(MOST_BODIES)} are allowed. Lower “Longest body”.`,
    );
  return bodies;
}

/** Asks for the heads of every body, and keeps those that its earlier clauses do not give. */
export function* learnSmallBodies(
  member: Membership,
  atoms: Atoms,
  bodies: readonly Atoms[],
): Learning<never, Clause[]> {
  const clauses: Clause[] = [];
  for (const body of bodies) {
    const heads = member({ body, heads: headsFor(body, atoms) }) & ~closure(certain(clauses), body);
    if (heads) clauses.push({ body, heads });
    yield 20 + clauses.length;
  }
  return clauses;
}

const OUTSIDE = 'The target is outside the class, so nothing is promised.';

export const excuseFor = (target: Target, digits: number, width: number): string | undefined =>
  outsideClass(target, digits, width) && OUTSIDE;

/** Why the learner's promise does not cover the target, if it does not. */
export function outsideClass(
  { signature, pairs, val }: Target,
  digits: number,
  width: number,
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
