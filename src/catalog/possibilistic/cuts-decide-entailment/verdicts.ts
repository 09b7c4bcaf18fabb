import type { Followed } from '../../../kit/charts';
import { decimal } from '../lib/degrees';
import { possibility } from '../lib/distributions';
import type { Target } from '../lib/target';
import { reportEquivalence } from '../lib/verdicts';
import type { construction } from './construction';
import { answerTo } from './proof';

export function giveVerdicts(moves: Followed<typeof construction>, target: Target): void {
  const { run } = moves;
  moves.on({
    decide({ signature, query, value, world }) {
      run.find('query', 'exact', answerTo(signature, query, value));
      run.find(
        'by worlds',
        (world === undefined) === query.degree <= value ? 'exact' : 'refuted',
        world === undefined
          ? `Every world that breaks the clause has possibility at most $1 - ${decimal(query.degree)}$.`
          : `The world $${signature.set(world)}$ breaks the clause, with possibility $${decimal(possibility(target.layers, world))} > 1 - ${decimal(query.degree)}$.`,
      );
    },
  });
  reportEquivalence(moves, '$I$ lacks a degree that matters.');
}
