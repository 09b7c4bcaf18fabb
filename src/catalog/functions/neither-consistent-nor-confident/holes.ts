// The markers of Theorem 32 behind an own index, drawn along the inputs of φₑ and not as columns.
import { Curves, hue, Markers, Table, type CellStyle, type Ink, type Run } from '../../../kit/charts';
import { pair, template, upTo, type PeriodicSet, type Work } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { Gaps, MarkerColumn, otherBit, theta } from '../lib/marker-columns';
import { proof } from './proof';

/** The set is program 0, so θ starts at input 1 and leaves place 0 to the index. */
const D = 0;
const [WIDTH, LINES] = [15, 8];
/** Just the columns of θ with a cell among the places drawn. */
const COLUMNS = 15;

const headedTheta = template('headed θ', (program: number) => ({
  name: () => 'e',
  about: 'Gives its own index at 0, and runs the marker construction θ elsewhere.',
  reading: 'function',
  *compute(x, machine, self) {
    return x === 0 ? self : yield* machine.phi(program, x);
  },
}));

/** No run shows whether a set is cofinite: a marker may rest for any time on a number that is still to be listed. */
function outcome(set: PeriodicSet | undefined): string {
  if (!set)
    return 'The markers may rest on numbers that the program has yet to list. Write the set as in `N - {2, 5}` to have it decided.';
  if (!set.isCofinite) return '$W_d$ is coinfinite, so every marker comes to rest.';
  const gaps = set.exceptions.length;
  return `$W_d$ misses ${plural(gaps, 'number')}, so just ${plural(gaps + 1, 'marker comes', 'markers come')} to rest, and each filling is in the class.`;
}

/** `set` is program 0, if that is known outright. It is for the finding only. */
export function* markedHoles(run: Run, set: PeriodicSet | undefined): Work {
  const { machine } = run;
  const e = machine.claim(headedTheta(machine.claim(theta(D, 0, 1))));
  const [cells, markers, resting] = [new Table(run), new Markers(run), new Curves(run)];
  const columns = upTo(COLUMNS).map((i) => new MarkerColumn(i, D));
  const gaps = new Gaps(COLUMNS);
  const draw = (x: number, value: number | string, ink: Ink, style?: CellStyle) =>
    x < WIDTH * LINES && cells.write(Math.floor(x / WIDTH), x % WIDTH, value, ink, style);
  run.show(
    {
      title: `The first ${WIDTH * LINES} places of φₑ`,
      caption: 'A marker at rest either contradicts its program or keeps a hole for good.',
      view: cells.view({
        rows: { head: LINES },
        columns: { head: WIDTH },
        rowLabel: (row) => `${row * WIDTH} +`,
        key: [
          { label: 'hole kept by a marker', tone: 'warn', glyph: 'frame' },
          { label: 'written against a program', tone: 'faint', glyph: 'box' },
        ],
      }),
    },
    {
      title: 'Markers that stayed put',
      caption: `Of the first ${COLUMNS}. With a cofinite set, this keeps coming back to a fixed number.`,
      view: resting.view({ y: { label: 'markers', to: COLUMNS } }),
    },
    {
      title: 'Marker rows against time',
      caption: 'A marker at rest is a level line.',
      view: markers.view({ axis: 'row', most: 6, name: String }),
    },
  );
  resting.declare(0, { label: '', ink: 'accent', stroke: 'step' });
  draw(0, e, e, 'solid');
  for (let t = 0, before = 0; ; t++, yield run.endStage()) {
    const active = columns.slice(0, t + 1);
    gaps.update(yield* machine.W(D, t));
    const movers: number[] = [];
    let written = 0;
    for (const column of active) {
      const { i } = column;
      if (i === t) markers.move(i, 0, 'start');
      const rows = column.fill(t);
      for (const row of rows) draw(pair(i, row) + D + 1, 0, 'grey');
      const answer = yield* column.diagonalise(machine, t);
      if (answer !== undefined) draw(column.input, otherBit(answer), hue(i), 'tint');
      written += rows.length + Number(answer !== undefined);
      const moves = gaps.upTo(column.row) < i;
      if (moves) {
        column.move(t + 1);
        markers.move(i, t + 1, 'too few gaps');
        movers.push(i);
      }
      if ((moves || i === t) && !column.spent) draw(column.input, '↑', 'warn', 'frame');
    }
    const still = active.length - movers.length;
    resting.add(0, still);
    run.find(
      'case',
      set ? 'exact' : 'unknown',
      () => `${outcome(set)} Of the first ${active.length}, ${still} stayed put at this stage.`,
    );
    if (still !== before) run.flag();
    before = still;
    yield run.at(proof.markers, written, movers);
  }
}
