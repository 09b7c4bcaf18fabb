import { Channel, Variable } from '../../../kit/charts';
import type { CellStyle, Ink, KeyEntry, Look, Trace, Viewer } from '../../../kit/charts';

export type StripCell = readonly [text: string, ink: Ink, style: CellStyle] | undefined;

export interface Strip {
  label: string;
  ink?: Ink;
  note?: string;
  marked?: boolean;
  cells: StripCell[];
}

export interface Sheet {
  /** The numbers that head the columns. */
  places: (number | string)[];
  marked?: number[];
  rows: Strip[];
}

export const member = (ink: Ink = 'grey'): StripCell => ['●', ink, 'tint'];

/** Sets drawn as rows over common columns. The whole sheet is replaced as the sets change. */
export class SetStrips extends Channel {
  private readonly sheets: Variable<Sheet | ((look: Look) => Sheet)>;

  constructor(trace: Trace, key = 'strips') {
    super(trace, key);
    this.sheets = new Variable(trace);
  }

  /** A function is called when the sheet is shown, and must read only values that no longer change. */
  draw(sheet: Sheet | ((look: Look) => Sheet)): void {
    this.sheets.set(sheet);
  }

  view(key?: KeyEntry[], rowAxis = 'x ='): Viewer {
    return (look) => {
      const sheet = this.sheets.at(look.step) ?? { places: [], rows: [] };
      const { places, marked = [], rows } = typeof sheet === 'function' ? sheet(look) : sheet;
      return {
        kind: 'grid',
        columns: places.map((x) => ({ label: String(x), marked: marked.includes(x as number) })),
        rows: rows.map(({ label, ink, note, marked }) => ({
          label: look.label(label),
          paint: ink === undefined ? undefined : look.paint(ink),
          note: note && look.label(note),
          marked,
        })),
        cells: rows.flatMap(({ cells }, row) =>
          cells.flatMap((cell, column) =>
            cell ? [{ row, column, text: cell[0], paint: look.paint(cell[1]), style: cell[2] }] : [],
          ),
        ),
        rowAxis,
        key,
      };
    };
  }

  /** The strips illustrate steps that are recorded anyway. */
  records() {
    return [];
  }
}
