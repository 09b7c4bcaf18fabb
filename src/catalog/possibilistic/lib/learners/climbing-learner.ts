import { END_OF_STAGE, quietly, step } from '../../../../kit/mathematics';
import { gridStep, ONE, type Degree } from '../degrees';
import { certain, pairsOf, type Layers } from '../horn';
import type { Signature } from '../target';
import { atDegree, type Teacher } from '../teachers';
import { bisection } from './bisection';
import { clausesWith, learnSmallBodies, smallBodies } from './small-bodies-learner';

/** Which valuation of a cut's clauses becomes its level. Only the least is right. */
export type LevelChoice = 'least' | 'greatest';

/** Theorem 13. */
export function* climb(
  teacher: Teacher,
  signature: Signature,
  digits: number,
  width: number,
  pick: LevelChoice = 'least',
) {
  const bodies = smallBodies(signature.all, width);
  const queries = clausesWith(bodies, signature.all);
  let hypothesis: Layers = [];
  for (let floor = 0; floor < ONE; yield END_OF_STAGE) {
    const above = floor + gridStep(digits);
    const clauses = yield* learnSmallBodies(atDegree(teacher, above), signature.all, bodies);
    const singles = pairsOf(certain(clauses));
    yield step('cut', { floor, digits, queries, clauses: singles.length });
    if (singles.length === 0) break;

    const valuations = new Set<Degree>();
    for (const clause of singles) {
      const degree = yield* quietly(bisection(teacher, clause, digits));
      valuations.add(degree);
      yield step('value', { signature, pair: { ...clause, degree } });
    }

    const level = pick === 'least' ? Math.min(...valuations) : Math.max(...valuations);
    hypothesis = [...hypothesis, { degree: level, clauses }];
    yield step('record', { level, skipped: (level - above) / gridStep(digits), pick, hypothesis });
    floor = level;
  }
  return hypothesis;
}
