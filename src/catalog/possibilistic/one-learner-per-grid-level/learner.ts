import { gridStep, ONE } from '../lib/degrees';
import type { Atoms, Layers } from '../lib/horn';
import type { Learning } from '../lib/learning';
import { learnSmallBodies, smallBodies } from '../lib/small-bodies';
import type { Teacher } from '../lib/teachers';

/** Learns the cut at every grid point, from the lowest up. A move is the layers so far. */
export function* learnEveryLevel(
  teacher: Teacher,
  atoms: Atoms,
  digits: number,
  width: number,
): Learning<Layers> {
  const bodies = smallBodies(atoms, width);
  let layers: Layers = [];
  for (let degree = gridStep(digits); degree <= ONE; degree += gridStep(digits)) {
    const clauses = yield* learnSmallBodies((clause) => teacher.member(clause, degree), atoms, bodies);
    yield (layers = [...layers, { degree, clauses }]);
  }
  return layers;
}
