import { History, type Run, type Viewer } from '../../../kit/charts';
import { picture, type Shapes } from './degree-axis';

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
      shapes.push(
        { shape: 'box', ink: 'faint', fill: 'tint', x: START, y: y - 1, width: END - START, height: 2 },
        { shape: 'label', ink: 'ink', x: START, y: y + 4.5, anchor: 'start', label: low },
        { shape: 'label', ink: 'ink', x: END, y: y + 4.5, anchor: 'end', label: high },
      );
      if (kept) {
        const [from, to] = kept.map(x);
        shapes.push({
          shape: 'box',
          ink: 'accent',
          fill: 'solid',
          x: from,
          y: y - 1,
          width: to - from,
          height: 2,
        });
        if (row + 1 < size)
          for (const [top, foot] of [
            [from, START],
            [to, END],
          ])
            shapes.push({
              shape: 'line',
              ink: 'faint',
              points: [
                [top, y + 1],
                [foot, y + pitch - 1],
              ],
            });
      }
      if (probe) {
        const ink = probe.held === undefined ? 'warn' : probe.held ? 'good' : 'bad';
        shapes.push({
          shape: 'mark',
          ink,
          bold: true,
          glyph: 'diamond',
          x: x(probe.at),
          y,
          label: probe.label,
        });
      }
    }
    return picture(look, shapes, { head: ['bracket', 'from', 'to', 'degree in question'], rows });
  };
}
