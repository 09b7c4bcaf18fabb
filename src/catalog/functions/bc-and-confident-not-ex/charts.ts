import { range } from 'd3-array';
import type { Chart, Curves, Look, Table, Variable } from '../../../kit/charts';

/** How many fillings get a row, under the row of φₑ. */
export const FILLINGS = 6;
const PLACES = 16;

export interface Hole {
  k: number;
  zeros: number;
}

export const holeAt = (holes: Variable<Hole>, look: Look): Hole => holes.at(look.step) ?? { k: 1, zeros: 0 };

export function holeCharts(cells: Table, heights: Curves, holes: Variable<Hole>): Chart[] {
  heights.declare('hole', { label: 'hole k', ink: 'warn', stroke: 'dashed' });
  heights.declare('guess', { label: 'N', ink: 'accent', stroke: 'dots' });
  return [
    {
      title: 'The moving hole, and N’s guesses on its fillings',
      caption:
        'Under each zero: what N says there if the hole holds t. A guess above the hole’s place closes it.',
      view: cells.view({
        rows: { head: FILLINGS + 1 },
        columns(look) {
          const { k, zeros } = holeAt(holes, look);
          const first = Math.max(0, k + Math.min(zeros, PLACES - 5) + 2 - PLACES);
          return range(first, first + PLACES);
        },
        marked: (x, look) => x === holeAt(holes, look).k,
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
  ];
}
