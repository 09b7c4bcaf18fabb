import { beforeAndAfter, grid, memberCell } from '../../../kit/charts';
import type { Followed, Grid, GridRow, KeyEntry } from '../../../kit/charts';
import { OPPONENT, upTo, type FieldsOf } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import type { learner } from './learner';

const ROWS = 11;
const PLACES = upTo(14);

/** The conjectures around the leading seam, as far as they have been enumerated. */
function conjectureGrid({ neighbours, seams, leading }: FieldsOf<typeof learner, 'surveyed'>): Grid {
  const from = Math.max(0, (leading?.p ?? 0) + 3 - ROWS);
  const listings = [
    ...neighbours.slice(0, 1).map(({ left }) => left),
    ...neighbours.map(({ right }) => right),
  ];
  const rows = listings.slice(from, from + ROWS).map((listing, row): GridRow => {
    const seam = seams.find(({ p }) => p === from + row);
    const leads = seam !== undefined && seam === leading;
    return {
      label: `h${subscript(from + row)}`,
      note: seam && `lasts ${seam.n}`,
      marked: leads,
      cells: PLACES.map((x) => {
        if (x === seam?.d) return [listing.has(x) ? '●' : '–', leads ? 'accent' : 'warn', 'solid'];
        return listing.has(x) ? memberCell() : undefined;
      }),
    };
  });
  return { columns: PLACES, rows };
}

export function drawCharts(moves: Followed<typeof learner>): void {
  const grids = moves.snapshots({ surveyed: conjectureGrid });
  grids.set({ columns: PLACES, rows: [{ label: 'h₀', cells: [] }] });
  const key: KeyEntry[] = [
    { label: 'the seam that lasts longest', tone: 'accent', glyph: 'box' },
    { label: 'other seams', tone: 'warn', glyph: 'box' },
  ];
  moves.flagChanges({ surveyed: ({ seams, leading }) => `${seams.length} ${leading?.p}` });
  moves.run.show(
    {
      title: 'The conjectures, one under another',
      caption:
        'Each row is what a conjecture has listed so far. A seam is its first difference from the row above.',
      view: (look) => grid(look, { rowAxis: 'x =', columns: [], rows: [], ...grids.at(look.step), key }),
    },
    beforeAndAfter(
      moves,
      { M: OPPONENT },
      'M′',
      'M need never repeat an index. M′ must keep returning to one.',
    ),
  );
}
