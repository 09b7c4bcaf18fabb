import { beforeAndAfter, grid, memberCell } from '../../../kit/charts';
import type { Followed, Grid, GridRow, KeyEntry } from '../../../kit/charts';
import { OPPONENT, upTo, type FieldsOf } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import type { learner } from './learner';

const ROWS = 10;
const PLACES = upTo(12);

/** The data, above the sets of the family that lead up to the choice of M′. */
function familyGrid({ rows, content, fitting }: FieldsOf<typeof learner, 'searched'>): Grid {
  const from = Math.max(0, (fitting?.e ?? 0) + 2 - ROWS);
  const sets = rows.slice(from, from + ROWS).map((row): GridRow => {
    const inMarker = new Set(row.marker.items());
    const waiting = row.isMarkerIn(content) ? '' : 'σ not seen';
    return {
      label: `L${subscript(row.e)}`,
      note: row === fitting ? '◂ M′' : row.objection ? 'out' : waiting,
      marked: row === fitting,
      cells: PLACES.map((x) => {
        if (inMarker.has(x)) return ['σ', content.has(x) ? 'accent' : 'warn', 'solid'];
        if (row.objection?.includes(x) && !row.members.has(x)) return ['✕', 'bad', 'frame'];
        return row.members.has(x) ? memberCell() : undefined;
      }),
    };
  });
  const data = { label: 'data', cells: PLACES.map((x) => (content.has(x) ? memberCell('ink') : undefined)) };
  return { columns: PLACES, rows: [data, ...sets] };
}

export function drawCharts(moves: Followed<typeof learner>): void {
  const grids = moves.snapshots({ searched: familyGrid });
  const key: KeyEntry[] = [
    { label: 'in the marker, and seen', tone: 'accent', glyph: 'box' },
    { label: 'in the marker, not seen', tone: 'warn', glyph: 'box' },
    { label: 'changes M’s mind', tone: 'bad', glyph: 'cross' },
  ];
  moves.flag('object');
  moves.flagChanges({ choose: ({ e }) => e ?? 0 }, 0);
  moves.run.show(
    {
      title: 'A marker in each set of the family',
      caption: 'M′ points at the first row whose marker lies within the data and has not been ruled out.',
      view: (look) => grid(look, { rowAxis: 'x =', columns: [], rows: [], ...grids.at(look.step), key }),
    },
    beforeAndAfter(
      moves,
      { M: OPPONENT },
      'P',
      'M may use any index. P names only sets of the family, by their place in it.',
    ),
  );
}
