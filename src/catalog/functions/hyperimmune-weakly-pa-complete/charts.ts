import { Curves, Lanes, type FollowedOnText } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { hyp } from '../../../kit/words';
import type { construction } from './construction';

export function drawCharts(moves: FollowedOnText<typeof construction>): void {
  const { run } = moves;
  const { shelved } = moves.source;
  const times = new Curves(run);
  const lanes = new Lanes(run, 'picks');
  times.declare('h', { label: 'h(x)', ink: 'ink', stroke: 'step' });
  if (shelved !== undefined) times.declare('T', { label: 'T(x)', ink: shelved });
  lanes.declare('pass', { label: 'pass', ink: 'grey' });
  for (const e of upTo(run.machine.shelfSize)) {
    run.featured.add(e);
    lanes.declare(e, { label: hyp(e), ink: e });
  }
  moves.flagChanges({ choice: ({ index }) => index });
  moves.on({
    bound({ bound, time }) {
      times.add('h', bound);
      if (shelved !== undefined) times.add('T', time);
    },
    choice({ index, inR, bound }) {
      lanes.tick(index ?? 'pass');
      if (inR) times.mark(bound, index ?? 'bad', index === undefined ? 'cross' : 'diamond');
    },
    pick: ({ inR }) => inR && run.flag(),
  });
  run.show(
    {
      title: 'The bound against the running time',
      caption: 'The target can be picked only where h is at or above its running time T.',
      view: times.view({
        y: { label: 'steps' },
        key: [
          { label: 'a length in R: a pick', tone: 'grey', glyph: 'diamond' },
          { label: 'a length in R: a pass', tone: 'bad', glyph: 'cross' },
        ],
      }),
    },
    {
      title: 'Picks and passes',
      caption: 'A pick always extends the data, but may be wrong further on.',
      view: lanes.view(),
    },
  );
}
