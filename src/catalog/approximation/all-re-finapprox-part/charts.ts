import { above, counts, type FollowedOnText, type Tick } from '../../../kit/charts';
import { Column, upTo } from '../../../kit/mathematics';
import { errorRaster } from '../lib/error-raster';
import { outputsOnText } from '../lib/errors';
import { OTHERS, shelfLanes } from '../lib/universal/shelf';
import type { learner } from './learner';

const LEAST: Tick = { glyph: 'dot' };
const OUTRANKED: Tick = { ink: 'grey' };
const LANES = 6;

export function drawCharts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const { shelfSize } = run.machine;
  const subject = outputsOnText(moves);
  const lanes = shelfLanes(moves);
  const patches = new Column();
  moves.on({
    firing({ indices }) {
      for (const j of indices) lanes.tick(j < shelfSize ? j : OTHERS, j === indices[0] ? LEAST : OUTRANKED);
    },
    mend: ({ m }) => patches.push(m),
    idle: () => patches.push(Infinity),
  });
  moves.flagChanges({ mend: ({ j }) => j, idle: () => undefined });

  const firings = lanes.view({
    only: () => [...new Set([...upTo(Math.min(shelfSize, LANES)), source.shelved ?? OTHERS, OTHERS])],
    key: [
      { label: 'the least to fire', tone: 'ink', glyph: 'dot' },
      { label: 'fires too', tone: 'grey', glyph: 'tick' },
    ],
  });
  const errors = errorRaster(subject, { rows: 13, columns: 34, copied: (row) => patches.at(row) });
  run.show(
    {
      title: 'Firings, and each guess’s errors',
      caption: 'The grey patch of a guess reaches to the last firing in the lanes above its own.',
      view: above(['', firings, 3.5], ['', errors, 5]),
    },
    {
      title: 'How often each guess is output',
      caption: 'A wholly pale bar has not grown in the second half.',
      view: counts(subject.outputs),
    },
  );
}
