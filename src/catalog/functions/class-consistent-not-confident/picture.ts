import { above, counts, Diagram, hue, Lanes, Markers, Table, Variable } from '../../../kit/charts';
import type { CellStyle, Conjectures, Ink, Look, Run, Tick, Viewer } from '../../../kit/charts';
import { countWhile, upTo } from '../../../kit/mathematics';
import { argument, type Side } from './argument';
import { cellOf, type Move, type Write } from './triangle';

const ROWS = 19;
/** Once the triangle is taller than that, so many rows are shown at its foot and at its top. */
const [FOOT, TOP] = [10, 6];
/** Cells are kept for these columns only. Markers are kept for all. */
const COLUMNS = 22;
const LANES = 7;
const SHORT: Tick = { glyph: 'tick' };
const PUSHED: Tick = { glyph: 'diamond', ink: 'bad' };

/** The diagonals begun by then, but enough of them to leave the first stages some room. */
const sideAt = ({ stage }: Look) => Math.max(8, cellOf(stage + 1).reduce((i, j) => i + j) + 1);

/** The charts of the triangle, and what each event writes to them. */
export class Picture {
  private readonly cells: Table;
  private readonly markers: Markers;
  private readonly causes: Lanes;
  private readonly patchedBelow: Variable<number>;
  private gaps: number[] = [];

  constructor(run: Run, outputs: Conjectures, side: Side | undefined) {
    [this.cells, this.markers, this.causes] = [new Table(run), new Markers(run), new Lanes(run, 'moves')];
    this.patchedBelow = new Variable(run);
    const diagram = new Diagram(run);
    diagram.draw(argument(side));
    const triangle = this.cells.view({
      rows(look) {
        const side = sideAt(look);
        return side <= ROWS ? upTo(side) : [...upTo(FOOT), ...upTo(TOP).map((k) => side - TOP + k)];
      },
      columns: (look) => upTo(Math.min(COLUMNS, sideAt(look))),
      ofPrograms: true,
      upward: true,
      markers: this.markers,
      marked: (column, look) => column < (this.patchedBelow.at(look.step) ?? 0),
      key: [
        { label: '↑ few gaps, → pushed', tone: 'grey', glyph: 'ring' },
        { label: 'blank: f’s value', tone: 'warn', glyph: 'frame' },
        { label: 'against program i', tone: 'faint', glyph: 'box' },
        { label: 'patched', tone: 'accent', glyph: 'box' },
      ],
    });
    const bars = counts(outputs, { most: 3 });
    const tally: Viewer = (look) => ({ ...bars(look), more: undefined, key: undefined });
    run.show(
      {
        title: 'The triangle of θ, and the learner’s outputs',
        caption: 'The learner patches the blanks left of the least marker that moves.',
        view: above(['', triangle, 2.9], ['', tally, 1]),
      },
      {
        title: 'Not confident: an argument',
        caption:
          'A low oracle completes θ to f, and one index of a confident N recurs on f. The case of this W is lit. None of it is run.',
        view: diagram.view(100, 100),
      },
      {
        title: 'Marker moves and their causes',
        caption: `The first marker that never falls silent is the one whose patch recurs. These are the first ${LANES}.`,
        view: this.causes.view({
          key: [
            { label: 'too few gaps', tone: 'grey', glyph: 'tick' },
            { label: 'pushed', tone: 'bad', glyph: 'diamond' },
          ],
        }),
      },
    );
    for (const i of upTo(LANES)) this.causes.declare(i, { label: `marker ${i}`, ink: hue(i) });
  }

  reveal(x: number, gaps: readonly number[]): void {
    const [column, row] = cellOf(x);
    this.fill(row, column, '', 'warn', 'frame');
    if (row === 0) this.markers.move(column, 0, 'start');
    this.patchedBelow.set(0);
    const low = gaps.slice(
      0,
      countWhile(gaps.length, (k) => gaps[k] < ROWS),
    );
    for (const gap of this.gaps) if (!low.includes(gap)) this.cells.head(gap, String(gap));
    for (const gap of low) if (!this.gaps.includes(gap)) this.cells.head(gap, `gap ${gap}`, 'warn');
    this.gaps = low;
  }

  /** f's value in a cell that θ has left blank. */
  datum(x: number, value: number): void {
    const [column, row] = cellOf(x);
    this.fill(row, column, value, 'warn', 'frame');
  }

  write({ column, row, value, diagonal }: Write): void {
    this.fill(row, column, value, diagonal ? hue(column) : 'grey', diagonal ? 'tint' : 'plain');
  }

  move({ column, to, gaps }: Move): void {
    const pushed = gaps >= column;
    this.markers.move(column, to, pushed ? 'pushed' : 'too few gaps');
    this.fill(to, column, pushed ? '→' : '↑', pushed ? 'bad' : hue(column));
    if (column < LANES) this.causes.tick(column, pushed ? PUSHED : SHORT);
  }

  patch(mover: number): void {
    this.patchedBelow.set(mover);
  }

  private fill(row: number, column: number, value: number | string, ink: Ink, style?: CellStyle): void {
    if (column < COLUMNS) this.cells.write(row, column, value, ink, style);
  }
}
