import type { FollowedOnText, Viewer } from '../../../kit/charts';
import { OPPONENT } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { leaderChart, treeChart, weightCurves, type FollowedVote } from '../lib/votes/charts';
import type { learner } from './learner';

function bands(moves: FollowedVote): Viewer {
  const weightsAt = weightCurves(moves);
  return (look) => {
    const { frame, drawn, pointsOf } = weightsAt(look);
    const lines = drawn.map((e) => ({ label: look.title(e), paint: look.paint(e), points: pointsOf(e) }));
    return { ...frame, lines: lines.map((line) => ({ ...line, stroke: 'area' })) };
  };
}

export function drawCharts(moves: FollowedOnText<typeof learner>): void {
  const { run } = moves;
  run.show(
    treeChart(moves),
    { title: 'The weights', caption: 'The six heaviest indices, stacked.', view: bands(moves) },
    leaderChart(moves, 'The lead may flicker while the incumbent stands still.', 2, 2),
  );
  const leads = moves.outputs(OPPONENT).changes;
  let changes = 0;
  moves.flag('replace');
  moves.flagChanges({ challenge: () => leads.length }, 0);
  moves.on({
    challenge({ succeeds }) {
      // The incumbent before the first round is a default, and was never output.
      if (succeeds && run.stage > 0) changes++;
      run.find(
        'changes',
        'exact',
        `So far the lead has changed ${plural(leads.length, 'time')}, and the incumbent ${plural(changes, 'time')}.`,
      );
    },
  });
}
