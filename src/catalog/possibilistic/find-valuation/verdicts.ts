import type { FollowedInDialogue } from '../../../kit/charts';
import { decimal, truncated, type Degree } from '../lib/degrees';
import { mostHalvings } from '../lib/learners/bisection';
import { excuseOf } from '../lib/teaching';
import type { learner } from './learner';

/** `exact` is the clause's valuation in the theory of the set-up. */
export function giveVerdicts(
  moves: FollowedInDialogue<typeof learner>,
  exact: Degree,
  teacher: string,
): void {
  const { run } = moves;
  moves.on({
    result({ value: found, digits }) {
      const asked = moves.asked.membership;
      const agrees = found === truncated(exact, digits);
      const excuse = agrees ? undefined : excuseOf(teacher);
      run.find(
        'valuation',
        agrees ? 'exact' : 'refuted',
        `Bisection gives $${decimal(found)}$. The theory in the set-up gives $${decimal(exact)}$, which rounds down to $${decimal(truncated(exact, digits))}$.${excuse ? ` ${excuse}` : ''}`,
      );
      run.find(
        'queries',
        asked <= mostHalvings(digits) ? 'exact' : 'refuted',
        `${asked} MQ of at most ${mostHalvings(digits)}.`,
      );
    },
  });
}
