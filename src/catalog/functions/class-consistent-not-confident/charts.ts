import { above, arrow, box, counts, Diagram, hue, Lanes, lit, Markers, Table } from '../../../kit/charts';
import type { CellStyle, Followed, Ink, Look, Part, Run, Tick, Viewer } from '../../../kit/charts';
import { countWhile, upTo, type PeriodicSet } from '../../../kit/mathematics';
import { cellOf, type Triangle } from './construction';
import type { learner } from './learner';

const ROWS = 19;
/** Once the triangle is taller than that, so many rows are shown at its foot and at its top. */
const [FOOT, TOP] = [10, 6];
/** Cells are kept for these columns only. Markers are kept for all. */
const COLUMNS = 22;
const LANES = 7;
const SHORT: Tick = { glyph: 'tick' };
const PUSHED: Tick = { glyph: 'diamond', ink: 'bad' };
/** θ(x) takes about x² steps. */
const THETA_STEPS = 4_000_000;

const COFINITE = ['W is cofinite', 'finitely many holes:\nf is in the class', 'N’s index is right'];
const COINFINITE = ['W is coinfinite', 'no program extends θ:\nf is not recursive', 'N’s index is wrong'];
const IMPOSSIBLE = 'K′ finds and checks the index, and so\ndecides cofiniteness: impossible';

type Moves = Followed<typeof learner>;

/** The diagonals begun by then, but enough of them to leave the first stages some room. */
const sideAt = ({ stage }: Look) => Math.max(8, cellOf(stage + 1).reduce((i, j) => i + j) + 1);

function triangleView(moves: Moves): Viewer {
  const cells = new Table(moves.run);
  const markers = new Markers(moves.run);
  const patchedBelow = moves.track({ reveal: () => 0, patch: ({ m }) => m });
  let headed: number[] = [];

  function write(row: number, column: number, value: number | string, ink: Ink, style?: CellStyle): void {
    if (column < COLUMNS) cells.write(row, column, value, ink, style);
  }
  function headGaps(gaps: readonly number[]): void {
    const count = countWhile(gaps.length, (k) => gaps[k] < ROWS);
    const low = gaps.slice(0, count);
    for (const gap of headed) if (!low.includes(gap)) cells.head(gap, String(gap));
    for (const gap of low) if (!headed.includes(gap)) cells.head(gap, `gap ${gap}`, 'warn');
    headed = low;
  }
  moves.on({
    read({ n, datum, isBlank }) {
      if (!isBlank) return;
      const [column, row] = cellOf(n);
      write(row, column, datum, 'warn', 'frame');
    },
    advance({ triangle, filled }) {
      const [i, j] = cellOf(triangle.stage);
      write(j, i, '', 'warn', 'frame');
      if (j === 0) markers.move(i, 0, 'start');
      headGaps(triangle.gaps);
      for (const { column, row, diagonal } of filled) if (!diagonal) write(row, column, 0, 'grey', 'plain');
    },
    diagonalise: ({ column, row, value }) => write(row, column, value, hue(column), 'tint'),
    lift({ column, to, gaps }) {
      const isPushed = gaps >= column;
      markers.move(column, to, isPushed ? 'pushed' : 'too few gaps');
      write(to, column, isPushed ? '→' : '↑', isPushed ? 'bad' : hue(column));
    },
  });
  return cells.view({
    rows(look) {
      const side = sideAt(look);
      return side <= ROWS ? upTo(side) : [...upTo(FOOT), ...upTo(TOP).map((k) => side - TOP + k)];
    },
    columns: (look) => upTo(Math.min(COLUMNS, sideAt(look))),
    ofPrograms: true,
    upward: true,
    markers,
    marked: (column, look) => column < (patchedBelow.at(look.step) ?? 0),
    key: [
      { label: '↑ few gaps, → pushed', tone: 'grey', glyph: 'ring' },
      { label: 'blank: f’s value', tone: 'warn', glyph: 'frame' },
      { label: 'against program i', tone: 'faint', glyph: 'box' },
      { label: 'patched', tone: 'accent', glyph: 'box' },
    ],
  });
}

function causesView(moves: Moves): Viewer {
  const causes = new Lanes(moves.run, 'moves');
  for (const i of upTo(LANES)) causes.declare(i, { label: `marker ${i}`, ink: hue(i) });
  moves.on({
    lift({ column, gaps }) {
      if (column < LANES) causes.tick(column, gaps >= column ? PUSHED : SHORT);
    },
  });
  return causes.view({
    key: [
      { label: 'too few gaps', tone: 'grey', glyph: 'tick' },
      { label: 'pushed', tone: 'bad', glyph: 'diamond' },
    ],
  });
}

/** The two ways in which a confident N ends on a low completion f of θ. The case of W is lit, if it is known. */
function argumentView(run: Run, set: PeriodicSet | undefined): Viewer {
  const branch = (x: number, isLit: boolean, [top, middle, bottom]: string[]) =>
    [
      box(x, 0, 48, 14, top),
      arrow(x + 24, 14, x + 24, 22),
      box(x, 22, 48, 26, middle),
      arrow(x + 24, 48, x + 24, 56),
      box(x, 56, 48, 14, bottom),
      arrow(x + 24, 70, x + 24, 78),
    ].map((part): Part =>
      isLit && part.shape === 'box' ? lit(part) : { ...part, ink: isLit ? 'accent' : 'grey' },
    );
  const diagram = new Diagram(run);
  diagram.draw([
    ...branch(0, set?.isCofinite === true, COFINITE),
    ...branch(52, set?.isCofinite === false, COINFINITE),
    { ...box(0, 78, 100, 22, IMPOSSIBLE), ink: 'bad' },
  ]);
  return diagram.view(100, 100);
}

function flagEvents(moves: Moves): void {
  let columns: Triangle['columns'];
  moves.on({
    advance: ({ triangle }) => (columns = triangle.columns),
    move: ({ pushed }) => pushed && moves.run.flag(),
    patch({ m }) {
      // With its left neighbour at rest, marker m is the lowest that still climbs.
      if (columns[m - 1].row <= columns[m - 1].top) moves.run.flag();
    },
  });
}

export function drawCharts(moves: Moves, set: PeriodicSet | undefined): void {
  const bars = counts(moves.outputs(), { most: 3 });
  const bareBars: Viewer = (look) => ({ ...bars(look), more: undefined, key: undefined });
  const triangle = triangleView(moves);
  const causes = causesView(moves);
  flagEvents(moves);
  moves.run.chartSteps = THETA_STEPS;
  moves.run.show(
    {
      title: 'The triangle of θ, and the learner’s outputs',
      caption: 'The learner patches the blanks left of the least marker that moves.',
      view: above(['', triangle, 2.9], ['', bareBars, 1]),
    },
    {
      title: 'Not confident: an argument',
      caption:
        'A low oracle completes θ to f, and one index of a confident N recurs on f. The case of this W is lit. None of it is run.',
      view: argumentView(moves.run, set),
    },
    {
      title: 'Marker moves and their causes',
      caption: `The first marker that never falls silent is the one whose patch recurs. These are the first ${LANES}.`,
      view: causes,
    },
  );
}
