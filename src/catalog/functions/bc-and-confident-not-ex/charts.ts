import { range } from 'd3-array';
import { Curves, outputLanes, raster, Table } from '../../../kit/charts';
import type { Followed, FollowedOnText, Look, Variable } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { frontierView } from '../lib/frontier/charts';
import type { FrontierGuess } from '../lib/frontier/learner';
import type { movingHole } from './adversary';
import type { learners } from './learner';

/** How many fillings get a row, under the row of φₑ. */
const FILLINGS = 6;
const PLACES = 16;

export function drawDuel(duel: Followed<typeof movingHole>): void {
  const { run } = duel;
  const cells = new Table(run);
  const heights = new Curves(run);
  heights.declare('hole', { label: 'hole k', ink: 'warn', stroke: 'dashed' });
  heights.declare('guess', { label: 'N', ink: 'accent', stroke: 'dots' });
  const open = (k: number) => cells.write(0, k, '↑', 'warn', 'frame');
  duel.on({
    start({ e }) {
      cells.write(0, 0, e, 'ink');
      open(1);
    },
    hole: ({ k, zeros }) => zeros > 0 && cells.write(0, k + zeros, 0, 'ink'),
    asked({ k, t, x, guess }) {
      if (t < FILLINGS)
        cells.write(t + 1, x, guess, guess > k ? 'good' : 'grey', guess > k ? 'tint' : 'plain');
    },
    probe({ k, most }) {
      heights.add('guess', most);
      heights.add('hole', k);
    },
    close: ({ k, t }) => cells.write(0, k, t, 'good', 'solid'),
    reopened: ({ k }) => open(k),
  });
  duel.flag('close');
  const holes = duel.track({ hole: (hole) => hole });
  const holeAt = (look: Look) => holes.at(look.step) ?? { k: 1, zeros: 0 };
  run.show(
    {
      title: 'The moving hole, and N’s guesses on its fillings',
      caption:
        'Under each zero: what N says there if the hole holds t. A guess above the hole’s place closes it.',
      view: cells.view({
        rows: { head: FILLINGS + 1 },
        columns(look) {
          const { k, zeros } = holeAt(look);
          const first = Math.max(0, k + Math.min(zeros, PLACES - 5) + 2 - PLACES);
          return range(first, first + PLACES);
        },
        marked: (x, look) => x === holeAt(look).k,
        rowAxis: 'place',
        rowLabel: (row) => (row === 0 ? 'φₑ' : `t = ${row - 1}`),
        key: [
          { label: 'open hole', tone: 'warn', glyph: 'frame' },
          { label: 'closed hole, and the guess that closed it', tone: 'good', glyph: 'box' },
        ],
      }),
    },
    {
      title: 'The largest guess against the hole',
      caption: 'The guesses keep crossing the line, or stay under it for good.',
      view: heights.view({ y: { label: 'index' } }),
    },
  );
}

export function drawLearners(
  reading: FollowedOnText<typeof learners>,
  guesses: Variable<FrontierGuess>,
): void {
  reading.flagMindChanges();
  reading.run.show(
    {
      title: 'The confident learner’s frontier',
      caption: 'A row holds the data read at one stage, and is named by the guess made there.',
      view: frontierView(guesses, 12),
    },
    {
      title: 'Its outputs',
      caption: 'On any text, just one lane goes on.',
      view: outputLanes(reading.outputs(), { most: 4 }),
    },
    {
      title: 'The BC learner',
      caption: 'Every guess is new. They are right once the data have passed the last hole.',
      view: raster(reading.outputs('bc'), reading.source, { rows: 5, places: () => upTo(7) }),
    },
  );
}
