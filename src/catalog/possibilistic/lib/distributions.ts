// The meaning of a theory, as a possibility for each world. It checks results, so it uses none of the entailment in horn.ts.
import { aside, type Work } from '../../../kit/mathematics';
import { ONE, type Degree } from './degrees';
import type { Atoms, HornClause, Layers } from './horn';
import type { Signature } from './target';

/** Up to this many atoms, every world is visited. */
export const FEW_ATOMS = 12;

/** A world is the set of its true atoms, and never holds ⊥. */
const breaks = (world: Atoms, { body, heads }: HornClause) =>
  (body & world) === body && (heads & world) !== heads;

/** π(ω): one minus the highest degree of a clause that the world breaks. */
export const possibility = (theory: Layers, world: Atoms): Degree =>
  ONE - (theory.findLast(({ clauses }) => clauses.some((clause) => breaks(world, clause)))?.degree ?? 0);

/** A world on which the distributions differ, by visiting them all. */
export function* differenceAmongAll(a: Layers, b: Layers, atoms: Atoms): Work<Atoms | undefined> {
  for (let world = 0n; world <= atoms; world += 2n) {
    if (possibility(a, world) !== possibility(b, world)) return world;
    yield 20;
  }
  return undefined;
}

/** The least world above `start` that breaks none of the clauses, found by mending broken ones until none is left. */
function leastModel(clauses: readonly HornClause[], start: Atoms): Atoms | undefined {
  for (let world = start; (world & 1n) === 0n;) {
    const before = world;
    for (const clause of clauses) if (breaks(world, clause)) world |= clause.heads;
    if (world === before) return world;
  }
  return undefined;
}

/**
 * The same for any number of atoms. If a world breaks a clause of one theory and nothing as strong in the
 * other, then so does the least such world above that clause's body. So one world for each clause is enough.
 */
export function* differenceAmongLeast(a: Layers, b: Layers): Work<Atoms | undefined> {
  for (const [one, other] of [
    [a, b],
    [b, a],
  ])
    for (const { degree, clauses } of one) {
      const strong = other.flatMap((layer) => (layer.degree >= degree ? layer.clauses : []));
      for (const clause of clauses) {
        const world = leastModel(strong, clause.body);
        if (world !== undefined && breaks(world, clause)) return world;
        yield strong.length + 1;
      }
    }
  return undefined;
}

/** A world that is more possible in one theory than in the other, if there is one. */
export const difference = (a: Layers, b: Layers, atoms: Atoms): Work<Atoms | undefined> =>
  atoms < 2 << FEW_ATOMS ? differenceAmongAll(a, b, atoms) : differenceAmongLeast(a, b);

/** Returns whether a hypothesis is equivalent to the target. */
export function* compare(target: Layers, hypothesis: Layers, signature: Signature) {
  const world = yield* difference(target, hypothesis, signature.all);
  yield aside('compared', { signature, target, hypothesis, world });
  return world === undefined;
}
