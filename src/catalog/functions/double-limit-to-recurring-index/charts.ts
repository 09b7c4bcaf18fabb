import { counts, Table, type Followed } from '../../../kit/charts';
import { OPPONENT } from '../../../kit/mathematics';
import { asCopies } from '../lib/copy-labels';
import type { construction } from './construction';

const ROWS = 14;

export function drawCharts(moves: Followed<typeof construction>): void {
  const { run } = moves;
  const cells = new Table(run);
  moves.on({
    cells({ added }) {
      for (const { i, j, value } of added) {
        const ink = value < run.machine.shelfSize ? Number(value) : 'grey';
        if (ink !== 'grey') run.featured.add(ink);
        if (i < ROWS) cells.write(i, j, value, ink, 'tint');
      }
    },
  });
  moves.flagChanges({ emit: ({ index }) => index });
  run.show(
    {
      title: 'The approximation a(i, j)',
      caption: 'Row i runs to the right. The first rows may do anything; all later ones must settle on F(d).',
      view: cells.view({
        rows: { head: ROWS },
        columns: { head: 13, tail: 3 },
        rowAxis: 'j =',
        rowLabel: (i) => `i = ${i}`,
      }),
    },
    {
      title: 'Emitted',
      caption: 'pad(v, i) bets that the rows from i on keep showing v. Each true bet keeps growing.',
      view: counts(moves.outputs(OPPONENT), { most: 6 }),
    },
    {
      title: 'After tagging',
      caption: 'These are the values of h. Only one bar should keep growing.',
      view: asCopies(counts(moves.outputs(), { most: 4 })),
    },
  );
}
