import { range } from 'd3-array';
import { hue, Markers, raster, Table, timeline } from '../../../kit/charts';
import type { Chart, Conjectures, Followed, FollowedOnText } from '../../../kit/charts';
import { splice, upTo, type FieldsOf } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { otherBit } from '../lib/marker-columns';
import type { construction } from './construction';
import type { learner } from './learner';

const LOW_ROWS = 14;

const cellsChart = (cells: Table, markers: Markers, columns: number): Chart => ({
  title: 'The cells of θ and their markers',
  caption: 'Column i is played against φᵢ. Its marker stays only with i gaps at or below its row.',
  view: cells.view({
    rows: { head: LOW_ROWS, tail: 2 },
    columns: { head: columns },
    rowAxis: 'row',
    columnLabel: (i) => `φ${subscript(i)}`,
    ofPrograms: true,
    upward: true,
    markers,
    key: [
      { label: 'marker', tone: 'grey', glyph: 'ring' },
      { label: 'written against φᵢ', tone: 'faint', glyph: 'box' },
      { label: 'gap: the row’s number is not in W so far', tone: 'grey' },
    ],
  }),
});

const rowsChart = (markers: Markers): Chart => ({
  title: 'Marker rows against time',
  caption: 'A marker at rest is a level line.',
  view: markers.view({ axis: 'row', name: String }),
});

function blankChart(
  outputs: Conjectures,
  { e, data, blanks }: FieldsOf<typeof construction, 'completed'>,
): Chart {
  const first = Math.max(0, (blanks[0] ?? e + 8) - 6);
  return {
    title: 'The BC learner near a blank of θ',
    caption: `It reads ${data.length} values: those of θ, with the opening for g(d) written over the first, and 0 in a cell that stays blank for long. Its guess is silent at a blank until the data have passed it.`,
    view: raster(
      outputs,
      { reading: 'function', target: splice(data, e) },
      { rows: 4, places: () => range(first, first + 10) },
    ),
  };
}

/** Gives the markers, for the verdicts to read. */
export function drawMarkers(moves: Followed<typeof construction>, columns: number): Markers {
  const { run } = moves;
  const cells = new Table(run);
  const markers = new Markers(run);
  const outputs = moves.outputs();
  /** The low rows whose numbers W_d has not listed. */
  const gaps = new Set<number>();
  const contradicted = new Set<number>();
  run.tape.label = 'f';
  moves.on({
    completed: (text) =>
      run.show(cellsChart(cells, markers, columns), rowsChart(markers), blankChart(outputs, text)),
    start: () => upTo(columns).forEach((i) => markers.move(i, 0, 'start')),
    listed({ t, listed }) {
      for (const row of gaps) {
        if (!listed.has(row)) continue;
        gaps.delete(row);
        cells.head(row, String(row));
      }
      if (t >= LOW_ROWS || listed.has(t)) return;
      gaps.add(t);
      cells.head(t, String(t), 'warn', 'gap');
    },
    zeros: ({ zeros }) => zeros.forEach(({ i, row }) => cells.write(row, i, 0, 'grey')),
    diagonalise({ i, row, answer }) {
      cells.write(row, i, otherBit(answer), hue(i), 'tint');
      if (!contradicted.has(i)) run.flag();
      contradicted.add(i);
    },
    moved: ({ movers }) => movers.forEach(({ i, row }) => markers.move(i, row, 'too few gaps')),
  });
  moves.flagChanges({ move: ({ moverBits }) => moverBits }, 0);
  return markers;
}

export function drawLearner(reading: FollowedOnText<typeof learner>): void {
  const { run, source } = reading;
  const outputs = reading.outputs();
  reading.flagMindChanges();
  run.show(
    {
      title: 'The BC learner against the target',
      caption:
        'Each guess copies the data and goes on as φₑ. It is right once the data have passed the last flaw.',
      view: raster(outputs, source),
    },
    {
      title: 'Its indices',
      caption: 'After the opening no index comes twice, so this learner is not confident.',
      view: timeline(outputs),
    },
  );
}
