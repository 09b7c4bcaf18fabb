import { above, grid, History, outputLanes } from '../../../kit/charts';
import type { Conjectures, Followed, GridCell, Look, Viewer } from '../../../kit/charts';
import { OPPONENT, Sequence, upTo } from '../../../kit/mathematics';
import { indexName, numeral, subscript } from '../../../kit/words';
import type { construction, KeptRow } from './construction';

const PLACES = 18;
const FIRST_ROWS = 10;
const LONGEST_ROWS = 2;

/** The listed rows, by their place in the numbering. */
export type ListedRows = History<number, KeptRow>;

export const rowsAt = (listed: ListedRows, { step }: Look): KeptRow[] =>
  listed.keys(step).map((place) => listed.get(place, step)!);

/** The values that a row has kept, and then the rest of its program. */
function cellsOf(look: Look, a: number, values: Sequence, isFresh: boolean): GridCell[] {
  const cells: GridCell[] = [];
  for (let x = 0; x < PLACES; x++) {
    const isKept = x < values.length;
    const value = isKept ? values.at(x) : look.observer.value(a, x);
    // A row cannot grow past a place without a value.
    if (value === undefined) break;
    cells.push(isKept ? [numeral(value), a, 'solid', isFresh] : [numeral(value), 'grey']);
  }
  return cells;
}

/** The first rows of the numbering and the longest, and the latest guess if it is not listed. */
function rowsView(listed: ListedRows, outputs: Conjectures): Viewer {
  return (look) => {
    const all = rowsAt(listed, look);
    const longest = all.toSorted((a, b) => b.values.length - a.values.length).slice(0, LONGEST_ROWS);
    const rows: Pick<KeptRow, 'a' | 'along' | 'place' | 'values'>[] = all.filter(
      (row, place) => place < FIRST_ROWS || longest.includes(row),
    );
    const length = outputs.outputs.lengthAt(look.step);
    const latest = length > 0 ? outputs.indexAt(length - 1) : undefined;
    if (latest !== undefined && !all.some(({ a }) => a === latest))
      rows.push({ a: latest, along: latest, values: new Sequence() });
    return grid(look, {
      rowAxis: 'x =',
      columnAxis: 'length',
      columns: upTo(PLACES),
      rows: rows.map(({ a, along, place, values }) => ({
        label: `${place === undefined ? 'nothing yet' : `f${subscript(place)}`} from ${along === a ? '' : `${indexName(along)}, `}${indexName(a)}`,
        ink: a,
        note: place === undefined ? '' : String(values.length),
        cells: cellsOf(
          look,
          a,
          values,
          place !== undefined && listed.changedAt(place, look.step) === look.step,
        ),
      })),
      key: [
        { label: 'kept in ψₐ', tone: 'grey', glyph: 'box' },
        { label: 'plain digits: the rest of φₐ', tone: 'grey' },
      ],
    });
  };
}

export function drawCharts(moves: Followed<typeof construction>): ListedRows {
  const { run } = moves;
  const theirs = moves.outputs(OPPONENT);
  const outputs = moves.outputs();
  const listed: ListedRows = new History(run);
  moves.on({ row: (row) => listed.set(row.place!, row) });
  moves.flag('list');
  run.show(
    {
      title: 'The one-one numbering',
      caption: 'Rows that are cut from one function end in different places.',
      view: rowsView(listed, outputs),
    },
    {
      title: 'M and M′ on the text',
      caption: 'The row of a guess grows only where M′ makes that guess.',
      view: above(['M', outputLanes(theirs, { most: 2 })], ['M′', outputLanes(outputs, { most: 2 })]),
    },
  );
  return listed;
}
