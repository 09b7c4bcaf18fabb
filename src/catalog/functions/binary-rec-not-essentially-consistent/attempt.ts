import type { CellStyle, GridView, History, Ink, Viewer } from '../../../kit/charts';
import { upTo, type Sequence } from '../../../kit/mathematics';

const PLACES = 18;

/** One of the three functions under construction, as it stood after one extension. */
export interface Attempt {
  path: Sequence;
  /** It took over this many places from the attempt above it. */
  inherited: number;
  /** The place that the extension was about, and what stands under it in the two lower rows. */
  move?: { x: number; cells: [text: string, ink: Ink, style: CellStyle][] };
  before?: Attempt;
}

/** The end of an attempt's path, with a column of evidence under each place that it chose. */
export function attemptView(attempts: History<string, Attempt>, name: string, labels: string[]): Viewer {
  return (look) => {
    const attempt = attempts.get(name, look.step);
    const length = attempt?.path.length ?? 0;
    const first = Math.max(0, length - PLACES);
    const cells: GridView['cells'] = upTo(length - first).map((column) => {
      const own = first + column >= attempt!.inherited;
      const text = String(attempt!.path.at(first + column));
      return { row: 0, column, text, paint: { tone: own ? 'ink' : 'grey' }, style: own ? 'tint' : 'plain' };
    });
    for (let past = attempt; past?.move && past.move.x >= first; past = past.before) {
      const [column, fresh] = [
        past.move.x - first,
        past === attempt && attempts.changedAt(name, look.step) === look.step,
      ];
      cells.push(
        ...past.move.cells.map(([text, ink, style], k) => ({
          row: k + 1,
          column,
          text,
          paint: look.paint(ink),
          style,
          fresh,
        })),
      );
    }
    return {
      kind: 'grid',
      columns: upTo(PLACES).map((k) => ({ label: String(first + k) })),
      rows: [{ label: name, marked: true }, ...labels.map((label) => ({ label }))],
      cells,
    };
  };
}
