import type { Conjectures, GridView, History, Viewer } from '../../../kit/charts';
import { Sequence, upTo } from '../../../kit/mathematics';
import { numeral, subscript } from '../../../kit/words';
import { rowsAt } from './findings';
import type { Row } from './numbering';

const PLACES = 18;
const FIRST_ROWS = 10;
const LONGEST_ROWS = 2;

/** The first rows of the numbering and the longest, and the latest guess if it is not listed, each over the rest of its program. */
export function rowsView(history: History<number, Row>, outputs: Conjectures): Viewer {
  return (look) => {
    const all = rowsAt(history, look);
    const longest = all.toSorted((a, b) => b.values.length - a.values.length).slice(0, LONGEST_ROWS);
    const rows: Pick<Row, 'a' | 'along' | 'place' | 'values'>[] = all.filter(
      (row, place) => place < FIRST_ROWS || longest.includes(row),
    );
    const length = outputs.outputs.lengthAt(look.step);
    const latest = length > 0 ? outputs.indexAt(length - 1) : undefined;
    if (latest !== undefined && !all.some(({ a }) => a === latest))
      rows.push({ a: latest, along: latest, values: new Sequence() });
    return {
      kind: 'grid',
      rowAxis: 'x =',
      columnAxis: 'length',
      columns: upTo(PLACES).map((x) => ({ label: String(x) })),
      rows: rows.map(({ a, along, place, values }) => ({
        label: `${place === undefined ? 'no row so far' : `f${subscript(place)}`}: ${along === a ? '' : `e = ${along}, `}a = ${a}`,
        paint: look.paint(a),
        note: place === undefined ? '' : String(values.length),
      })),
      cells: rows.flatMap(({ a, place, values }, row) => {
        const fresh = place !== undefined && history.changedAt(place, look.step) === look.step;
        const cells: GridView['cells'] = [];
        for (let column = 0; column < PLACES; column++) {
          const isKept = column < values.length;
          const value = isKept ? values.at(column) : look.observer.value(a, column);
          // A row cannot grow past a place without a value.
          if (value === undefined) break;
          const cell = { row, column, text: numeral(value) };
          cells.push(
            isKept
              ? { ...cell, paint: look.paint(a), style: 'solid', fresh }
              : { ...cell, paint: { tone: 'grey' }, style: 'plain' },
          );
        }
        return cells;
      }),
      key: [
        { label: 'kept in ψₐ', tone: 'grey', glyph: 'box' },
        { label: 'plain digits: the rest of φₐ', tone: 'grey' },
      ],
    };
  };
}
