import { beside, type Dialogue, type FollowedInDialogue } from '../../../kit/charts';
import { Hypotheses } from '../lib/drawing/hypotheses';
import type { Target } from '../lib/target';
import type { construction } from './construction';

export function drawCharts(
  moves: FollowedInDialogue<typeof construction>,
  classical: Dialogue,
  target: Target,
): void {
  const { run } = moves;
  const hypotheses = new Hypotheses(run, target);
  const { show } = hypotheses;
  moves.on({ positive: show, negative: show, compared: show });
  moves.flag('positive', 'negative');
  run.show(
    {
      title: 'One conversation, heard on both sides',
      caption: 'Degrees are dropped on the way to the teacher, and put on again on the way back.',
      view: beside(
        ['The learner asks', moves.transcript.view(), 1.15],
        ['The teacher hears', classical.view()],
      ),
    },
    { ...hypotheses.chart(), title: 'The pretended target, and h' },
  );
}
