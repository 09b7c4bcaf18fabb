import { findValuation } from '../find-valuation/bisection';
import { gridStep, ONE, type Degree } from '../lib/degrees';
import { certain, pairsOf, type Atoms, type Layers, type Pair } from '../lib/horn';
import type { Learning } from '../lib/learning';
import { learnSmallBodies, smallBodies } from '../lib/small-bodies';
import type { Teacher } from '../lib/teachers';

export type Move =
  | { kind: 'cut'; floor: Degree; clauses: number }
  | { kind: 'valued'; pair: Pair }
  | { kind: 'recorded'; level: Degree; hypothesis: Layers };

/** Theorem 13. `pick` chooses a level from the valuations of a cut's clauses; only the least is right. */
export function* climb(
  teacher: Teacher,
  atoms: Atoms,
  digits: number,
  width: number,
  pick = Math.min,
): Learning<Move> {
  const bodies = smallBodies(atoms, width);
  let hypothesis: Layers = [];
  for (let floor = 0; floor < ONE;) {
    const above = floor + gridStep(digits);
    const clauses = yield* learnSmallBodies((clause) => teacher.member(clause, above), atoms, bodies);
    const singles = pairsOf(certain(clauses));
    yield { kind: 'cut', floor, clauses: singles.length };
    if (singles.length === 0) break;
    let level: Degree | undefined;
    for (const clause of singles) {
      const degree = findValuation(teacher, clause, digits);
      level = pick(level ?? degree, degree);
      yield { kind: 'valued', pair: { ...clause, degree } };
    }
    floor = level!;
    hypothesis = [...hypothesis, { degree: floor, clauses }];
    yield { kind: 'recorded', level: floor, hypothesis };
  }
  return hypothesis;
}
