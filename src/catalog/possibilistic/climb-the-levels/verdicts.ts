import type { FollowedInDialogue } from '../../../kit/charts';
import { grouped } from '../../../kit/words';
import type { LevelChoice } from '../lib/learners/climbing-learner';
import { excuseFor, type TargetLimits } from '../lib/learners/small-bodies-learner';
import type { Target } from '../lib/target';
import { reportEquivalence } from '../lib/verdicts';
import type { construction } from './construction';

export function giveVerdicts(
  moves: FollowedInDialogue<typeof construction>,
  target: Target,
  values: TargetLimits & { pick: LevelChoice },
): void {
  const { run, asked } = moves;
  const excuse =
    values.pick === 'least' ? excuseFor(target, values) : 'The theorem takes the least valuation.';
  reportEquivalence(moves, excuse);
  const perCut = moves.track({ cut: ({ queries }) => queries });
  moves.on({
    stop({ digits }) {
      const fullGrid = `${grouped(10 ** digits)} × ${grouped(perCut.at()!)}`;
      run.find(
        'queries',
        'exact',
        `${grouped(asked.membership)} MQ. One learner for each grid point would ask ${fullGrid}.`,
      );
    },
  });
}
