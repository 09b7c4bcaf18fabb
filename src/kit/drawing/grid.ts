import type { Look, Words } from '../../core/trace/look';
import type { CellStyle, GridView, Id, Ink, KeyEntry, Paint, View } from '../../core/trace/views';

/** Undefined leaves the place empty. A `fresh` cell has just been written. */
export type GridCell =
  readonly [text: string, ink: Ink | Paint, style?: CellStyle, fresh?: boolean] | undefined;

export interface GridRow {
  /** For rows that scroll, if their labels are not unique. */
  id?: Id;
  label: Words;
  ink?: Ink;
  /** Stands at its right end. */
  note?: Words;
  marked?: boolean;
  /** One for each column. */
  cells: readonly GridCell[];
}

export interface Grid extends Omit<GridView, 'kind' | 'columns' | 'rows' | 'cells'> {
  /** A number or a string is a plain heading. */
  columns: readonly (number | string | GridView['columns'][0])[];
  rows: readonly GridRow[];
  key?: KeyEntry[];
}

/** A grid, written row by row. */
export const grid = (look: Look, { columns, rows, ...rest }: Grid): View => ({
  kind: 'grid',
  ...rest,
  columns: columns.map((column) => (typeof column === 'object' ? column : { label: String(column) })),
  rows: rows.map(({ id, label, ink, note, marked }) => ({
    id,
    label: look.label(label),
    paint: ink === undefined ? undefined : look.paint(ink),
    note: note && look.label(note),
    marked,
  })),
  cells: rows.flatMap(({ cells }, row) =>
    cells.flatMap((cell, column) =>
      cell
        ? [
            {
              row,
              column,
              text: cell[0],
              paint: typeof cell[1] === 'object' ? cell[1] : look.paint(cell[1]),
              style: cell[2] ?? 'plain',
              fresh: cell[3],
            },
          ]
        : [],
    ),
  ),
});

/** A member of a set, in a row of its own. */
export const memberCell = (ink: Ink = 'grey'): GridCell => ['●', ink, 'tint'];
