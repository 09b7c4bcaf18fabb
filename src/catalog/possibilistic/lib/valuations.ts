// The valuations of all clauses with one body, in one pass down the theory.
import { ONE, type Degree } from './degrees';
import { BOTTOM, EVERYTHING, isSubset, numbersOf, strongest } from './horn';
import type { Atoms, HornClause, Layers } from './horn';

/** What follows from one body, each time that it grows, from the top degree down. `size` counts it. */
export type DegreeLadder = readonly { degree: Degree; known: Atoms; size: number }[];

/**
 * The ladder of any body, worked out once. Clauses are admitted from the strongest down, and each counts
 * the atoms that its body still lacks, so that it is looked at again only when one of them is derived.
 */
export function laddersOf(theory: Layers): (body: Atoms) => DegreeLadder {
  const clauses = strongest(theory);
  const heads = clauses.map((clause) => numbersOf(clause.heads));
  const lengths = new Uint8Array(clauses.length);
  const waitingFor: number[][] = [];
  for (const [i, { body }] of clauses.entries())
    for (const atom of numbersOf(body)) {
      (waitingFor[atom] ??= []).push(i);
      lengths[i]++;
    }

  function climbDown(body: Atoms): DegreeLadder {
    const lacking = lengths.slice();
    const derived: boolean[] = [];
    let [known, size] = [body, 0];
    const derive = (atoms: number[], admitted: number) => {
      for (const atom of atoms) {
        if (derived[atom]) continue;
        derived[atom] = true;
        size++;
        known = atom === 0 ? EVERYTHING : known | (1n << BigInt(atom));
        for (const i of waitingFor[atom] ?? []) {
          lacking[i]--;
          if (lacking[i] === 0 && i < admitted) derive(heads[i], admitted);
        }
      }
    };
    derive(numbersOf(body), 0);
    const rungs = [{ degree: ONE, known, size }];
    for (let i = lacking.indexOf(0); i >= 0 && !derived[0]; i = lacking.indexOf(0, i + 1)) {
      derive(heads[i], i);
      if (size > rungs.at(-1)!.size)
        rungs.push({ degree: clauses[i].degree, known, size: derived[0] ? Infinity : size });
    }
    return rungs;
  }

  const ladders = new Map<Atoms, DegreeLadder>();
  return (body) => ladders.get(body) ?? ladders.set(body, climbDown(body)).get(body)!;
}

/** What follows in the cut at that degree. */
export const knownAt = (ladder: DegreeLadder, degree: Degree): Atoms =>
  ladder.findLast((rung) => rung.degree >= degree)!.known;

/** val(φ, t) for one theory: the highest degree whose cut entails the clause, or 0. */
export function valuationsOf(theory: Layers): (clause: HornClause) => Degree {
  const ladderOf = laddersOf(theory);
  return ({ body, heads }) => ladderOf(body).find(({ known }) => isSubset(heads, known))?.degree ?? 0;
}

/** The same for a single clause. */
export const val = (theory: Layers, clause: HornClause): Degree => valuationsOf(theory)(clause);

/** inc(t) */
export const inconsistency = (theory: Layers): Degree => val(theory, { body: 0n, heads: BOTTOM });
