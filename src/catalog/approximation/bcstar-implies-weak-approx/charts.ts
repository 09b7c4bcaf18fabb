import { above, Lanes, outputLanes, type FollowedOnText, type Tick } from '../../../kit/charts';
import { OPPONENT } from '../../../kit/mathematics';
import { errorRaster } from '../lib/error-raster';
import { outputsOnText } from '../lib/errors';
import { recordsWitness } from '../lib/records';
import type { learner } from './learner';
import type { WatchedGuesses } from './watched';

const OPEN: Tick = { glyph: 'dot' };
const SHUT: Tick = { glyph: 'ring' };

export function drawCharts(moves: FollowedOnText<typeof learner>, watched: WatchedGuesses): void {
  const { run } = moves;
  const before = outputsOnText(moves, OPPONENT);
  const after = { ...outputsOnText(moves), standIn: watched.at };
  const gate = new Lanes(run);
  const witness = recordsWitness(moves);
  gate.declare('open', { label: 'with tail', ink: 'good' });
  gate.declare('shut', { label: 'data only', ink: 'warn' });
  moves.on({ open: () => gate.tick('open', OPEN), search: () => gate.tick('shut', SHUT) });
  moves.flagChanges({ open: () => true, search: () => false });
  run.show(
    {
      title: 'Where the two learners are wrong',
      caption: 'O may keep a wrong column for ever, and M may not. A shut gate shows the data alone.',
      view: above(
        ['O, the BC* learner', errorRaster(before, { rows: 5, columns: 24 }), 2],
        ['M, the new learner', errorRaster(after, { rows: 12, columns: 24, witness }), 3.6],
      ),
    },
    {
      title: 'The gate in each guess',
      caption: 'An open gate is certain. A shut one is a search that has not succeeded so far.',
      view: gate.view({
        key: [
          { label: 'open: a τ is found', tone: 'good', glyph: 'dot' },
          { label: 'shut so far', tone: 'warn', glyph: 'ring' },
        ],
      }),
    },
    {
      title: 'What O says on the text itself',
      caption: 'The gate asks O about other strings, with the same content.',
      view: outputLanes(before.outputs, { most: 4 }),
    },
  );
}
