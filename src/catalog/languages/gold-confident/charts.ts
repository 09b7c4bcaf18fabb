import { counts, raster, timeline, type FollowedOnText } from '../../../kit/charts';
import { naturals, upTo } from '../../../kit/mathematics';
import type { learner } from './learner';

export function drawCharts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const outputs = moves.outputs();
  moves.flagMindChanges();
  run.show(
    {
      title: 'How often each hypothesis is output',
      caption: 'A bar that is wholly pale has not grown lately. The diamond marks the current conjecture.',
      view: counts(outputs, { pinned: [naturals()] }),
    },
    {
      title: 'Index against time',
      caption: 'An index that keeps returning is a level line.',
      view: timeline(outputs, { most: 3 }),
    },
    {
      title: 'Conjectures against the target',
      caption: 'Each row is one of the latest conjectures.',
      view: raster(outputs, source, { rows: 5, places: () => upTo(14) }),
    },
  );
}
