import { History, type Run, type Viewer } from '../../../../kit/charts';
import { labelAt, path, picture, type Shapes } from './degree-axis';

const ROWS = 7;
const [START, END] = [3, 97];

/** An interval of degrees, drawn at full width. */
export interface Bracket {
  low: string;
  high: string;
  /** A degree in question. `at` is its place, from 0 at the low end to 1 at the high end; it may lie outside. */
  probe?: { at: number; label: string; held?: boolean };
  /** The part that the next bracket enlarges. */
  kept?: [number, number];
}

/** A number line that is enlarged after each answer. */
export class Zoom {
  private readonly brackets: History<number, Bracket>;

  constructor(run: Run) {
    this.brackets = new History(run);
  }

  set(row: number, bracket: Bracket): void {
    this.brackets.set(row, bracket);
  }

  readonly view: Viewer = (look) => {
    const size = this.brackets.size(look.step);
    const first = Math.max(0, size - ROWS);
    const x = (at: number) => START + (END - START) * Math.min(1.025, Math.max(-0.025, at));
    const pitch = 84 / Math.max(4, size - first - 1);
    const shapes: Shapes = [];
    const rows: string[][] = [];
    for (let row = first; row < size; row++) {
      const { low, high, probe, kept } = this.brackets.get(row, look.step)!;
      rows.push([String(row + 1), low, high, probe?.label ?? '']);
      const y = 8 + (row - first) * pitch;
      const bar = (from: number, to: number) => ({
        shape: 'box' as const,
        x: from,
        y: y - 1,
        width: to - from,
        height: 2,
      });
      shapes.push(
        { ...bar(START, END), ink: 'faint', fill: 'tint' },
        { ...labelAt(low, 'ink', START, y + 4.5, 'start'), id: `low ${row}` },
        { ...labelAt(high, 'ink', END, y + 4.5, 'end'), id: `high ${row}` },
      );
      if (kept) {
        const [from, to] = kept.map(x);
        const toNextRow = (top: number, foot: number) => path('faint', [top, y + 1], [foot, y + pitch - 1]);
        shapes.push({ ...bar(from, to), ink: 'accent', fill: 'solid' });
        if (row + 1 < size) shapes.push(toNextRow(from, START), toNextRow(to, END));
      }
      if (probe) {
        const { at, label, held } = probe;
        const ink = held === undefined ? 'warn' : held ? 'good' : 'bad';
        shapes.push({
          shape: 'mark',
          id: `probe ${row}`,
          ink,
          bold: true,
          glyph: 'diamond',
          x: x(at),
          y,
          label,
        });
      }
    }
    return picture(look, shapes, { head: ['bracket', 'from', 'to', 'degree in question'], rows });
  };
}
