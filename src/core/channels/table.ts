import type { Nat } from '../numbers';
import { numeral } from '../notation';
import { upTo } from '../numbers';
import { History } from '../trace/history';
import type { Look, Viewer, Words } from '../trace/look';
import { Channel } from '../trace/channel';
import type { Trace } from '../trace/trace';
import { hue } from '../trace/views';
import type { CellStyle, GridView, Ink, KeyEntry } from '../trace/views';
import type { Markers } from './markers';

interface Cell {
  text: string;
  ink: Ink;
  style: CellStyle;
}

interface Heading {
  label: Words;
  ink?: Ink;
  note?: Words;
}

/** Which rows or columns are shown: the first `head`, and then the last `tail` in use. Or name them outright. */
export type Window = { head: number; tail?: number } | ((look: Look) => number[]);

export interface TableOptions {
  rows: Window;
  columns: Window;
  rowAxis?: string;
  columnAxis?: string;
  rowLabel?: (row: number) => string;
  columnLabel?: (column: number) => string;
  /** Column i stands for program i, which a click on its heading inspects. */
  ofPrograms?: boolean;
  marked?: (column: number, look: Look) => boolean;
  upward?: boolean;
  /** Marker i stands in column i, in the row of its position; or, `along: 'rows'`, in row i. */
  markers?: Markers;
  along?: 'rows' | 'columns';
  key?: KeyEntry[];
}

const WIDTH = 2 ** 26;
const GAP = -1;

function windowed(window: Window, last: number, look: Look): number[] {
  const { head = 0, tail = 0 } = typeof window === 'function' ? {} : window;
  const places =
    typeof window === 'function'
      ? window(look)
      : last < head + tail + 1 || tail === 0
        ? upTo(head + tail + (tail && 1))
        : [...upTo(head), ...upTo(tail).map((i) => last - tail + 1 + i)];
  return places.flatMap((place, i) => (i > 0 && place > places[i - 1] + 1 ? [GAP, place] : [place]));
}

/** Cells that are written, and perhaps rewritten, over time: partial functions, sets as strips, grids of pairs. */
export class Table extends Channel {
  private readonly cells: History<number, Cell | undefined>;
  private readonly headings: History<number, Heading>;
  private readonly extent: History<'row' | 'column', number>;
  private readonly kinds = new Map<string, Cell>();
  private readonly reach = { row: 0, column: 0 };

  constructor(trace: Trace, key = 'table') {
    super(trace, key);
    this.cells = new History(trace);
    this.headings = new History(trace);
    this.extent = new History(trace);
  }

  /** Rows and columns are naturals below 2²⁶. */
  write(
    row: number,
    column: number,
    value: Nat | string,
    ink: Ink = 'ink',
    style: CellStyle = 'plain',
  ): void {
    const text = typeof value === 'string' ? value : numeral(value);
    const kind = `${ink} ${style} ${text}`;
    if (!this.kinds.has(kind)) {
      this.trace.stamp(16);
      this.kinds.set(kind, { text, ink, style });
    }
    this.cells.set(row * WIDTH + column, this.kinds.get(kind));
    this.stretch('row', row);
    this.stretch('column', column);
  }

  erase(row: number, column: number): void {
    this.cells.set(row * WIDTH + column, undefined);
  }

  /** Names a row, from now on. The note stands at its right end. */
  head(row: number, label: Words, ink?: Ink, note?: Words): void {
    this.headings.set(row, { label, ink, note });
    this.stretch('row', row);
  }

  view(options: TableOptions): Viewer {
    const { markers, rowAxis, columnAxis, upward, key, rowLabel = String, columnLabel = String } = options;
    const inRows = options.along === 'rows';
    return (look) => {
      const standing = [...(markers?.tracks.keys() ?? [])].flatMap((id) => {
        const marker = markers!.at(id, look);
        return marker ? [{ id, ...marker }] : [];
      });
      const last = (axis: 'row' | 'column') =>
        Math.max(
          this.extent.get(axis, look.step) ?? 0,
          ...standing.map((m) => ((axis === 'row') === inRows ? m.id : m.position)),
        );
      const rows = windowed(options.rows, last('row'), look);
      const columns = windowed(options.columns, last('column'), look);
      // A marker among the rows left out stands on the gap.
      const slot = (places: number[], place: number) =>
        places.includes(place)
          ? places.indexOf(place)
          : places.findIndex((p, i) => p === GAP && places[i - 1] < place && place < places[i + 1]);
      const cellOf = (id: number, position: number): [number, number] =>
        inRows ? [rows.indexOf(id), slot(columns, position)] : [slot(rows, position), columns.indexOf(id)];
      return {
        kind: 'grid',
        rows: rows.map((row) => this.heading(row, rowLabel, look)),
        columns: columns.map((c) =>
          c === GAP
            ? { label: '⋯' }
            : {
                id: c,
                label: columnLabel(c),
                marked: options.marked?.(c, look),
                index: options.ofPrograms ? c : undefined,
              },
        ),
        cells: rows.flatMap((row, i) => columns.flatMap((column, j) => this.cell(row, column, look, i, j))),
        markers: standing.flatMap(({ id, position, from }) => {
          const [row, column] = cellOf(id, position);
          const origin = from === undefined ? undefined : cellOf(id, from);
          const marker = { id: String(id), row, column, paint: look.paint(hue(id)) };
          return row < 0 || column < 0
            ? []
            : [{ ...marker, from: origin?.includes(-1) ? undefined : origin }];
        }),
        rowAxis,
        columnAxis,
        upward,
        key,
      };
    };
  }

  records() {
    return this.cells.records((place, cell) => ({
      row: Math.floor(place / WIDTH),
      column: place % WIDTH,
      value: cell?.text ?? null,
    }));
  }

  private stretch(axis: 'row' | 'column', place: number): void {
    if (place > this.reach[axis]) this.extent.set(axis, (this.reach[axis] = place));
  }

  private heading(row: number, rowLabel: (row: number) => string, look: Look): GridView['rows'][number] {
    if (row === GAP) return { label: '⋮' };
    const { label = rowLabel(row), ink, note } = this.headings.get(row, look.step) ?? {};
    return {
      id: row,
      label: look.label(label),
      paint: ink === undefined ? undefined : look.paint(ink),
      note: note && look.label(note),
    };
  }

  private cell(row: number, column: number, look: Look, i: number, j: number): GridView['cells'] {
    const place = row * WIDTH + column;
    const cell = row === GAP || column === GAP ? undefined : this.cells.get(place, look.step);
    if (!cell) return [];
    const fresh = this.cells.changedAt(place, look.step) === look.step;
    return [{ row: i, column: j, text: cell.text, paint: look.paint(cell.ink), style: cell.style, fresh }];
  }
}
