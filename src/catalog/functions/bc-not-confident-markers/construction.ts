import { range } from 'd3-array';
import { Conjectures, hue, Markers, raster, Table, type Run } from '../../../kit/charts';
import { splice, upTo, type Machine, type Term, type Work } from '../../../kit/mathematics';
import { Progress } from '../../../kit/verdicts';
import { plural, subscript } from '../../../kit/words';
import { caseOf } from './case';
import { copyAndFollow } from './learner';
import { Gaps, MarkerColumn, otherBit, theta } from '../lib/marker-columns';
import { proof } from './proof';

const D = 0;
const LOW_ROWS = 14;
const DATA = 120;
/** A cell still blank after this many steps is given a 0 in the learner's text. */
const PATIENCE = 200_000;

/** The start of 0^(e+1) 1 followed by φ_e, and the places where a blank had to be filled. */
function* completion(machine: Machine, e: number, patience: number) {
  const values = [...upTo(e + 1).map(() => 0), 1];
  const blanks: number[] = [];
  for (let x = values.length; x < e + DATA; x++) {
    const value = yield* machine.phi(e, x, patience);
    if (value === undefined) blanks.push(x);
    values.push(Number(value ?? 0));
  }
  return { values, blanks };
}

export function* construct(
  run: Run,
  values: { set: Term; variant: string; columns: number; steps: number },
): Work {
  const { machine } = run;
  const overshoot = values.variant === 'repaired' ? 0 : 1;
  const e = machine.claim(theta(D, overshoot, values.steps));
  const f = yield* completion(machine, e, PATIENCE * values.steps);
  const [cells, markers, outputs] = [new Table(run), new Markers(run), new Conjectures(run)];
  const columns = upTo(values.columns).map((i) => new MarkerColumn(i, D));
  const gaps = new Gaps(columns.length);
  const firstShown = Math.max(0, (f.blanks[0] ?? e + 8) - 6);
  run.tape.label = 'f';
  run.show(
    {
      title: 'The cells of θ and their markers',
      caption: 'Column i is played against φᵢ. Its marker stays only with i gaps at or below its row.',
      view: cells.view({
        rows: { head: LOW_ROWS, tail: 2 },
        columns: { head: columns.length },
        rowAxis: 'row',
        columnLabel: (i) => `φ${subscript(i)}`,
        ofPrograms: true,
        upward: true,
        markers,
        key: [
          { label: 'marker', tone: 'grey', glyph: 'ring' },
          { label: 'written against φᵢ', tone: 'faint', glyph: 'box' },
          { label: 'gap: the row’s number is not in W so far', tone: 'grey' },
        ],
      }),
    },
    {
      title: 'Marker rows against time',
      caption: 'A marker at rest is a level line.',
      view: markers.view({ axis: 'row', name: String }),
    },
    {
      title: 'The BC learner near a blank of θ',
      caption: `It reads ${f.values.length} values, and is silent at a blank until they have passed it. A cell that stays blank for long is provisionally given 0.`,
      view: raster(
        outputs,
        { reading: 'function', target: splice(machine.empty.concat(f.values), e) },
        { rows: 4, places: () => range(firstShown, firstShown + 10) },
      ),
    },
  );
  const [progress, mind] = [new Progress(run), copyAndFollow.start(machine)];
  run.watch(caseOf({ set: values.set, columns: columns.length, printed: overshoot > 0, markers, progress }));
  for (const { i } of columns) markers.move(i, 0, 'start');
  yield run.at(proof.start, D);
  yield run.endStage();

  const open = new Set<number>();
  const beaten = new Set<number>();
  let [movedBefore, spoilt] = [0, 0];
  for (let t = 0; ; t++, yield run.endStage()) {
    const active = columns.slice(0, t + 1);
    const listed = yield* machine.W(D, t * values.steps);
    gaps.update(listed);
    for (const row of open) if (listed.has(row) && open.delete(row)) cells.head(row, String(row));
    if (t < LOW_ROWS && !listed.has(t) && open.add(t)) cells.head(t, String(t), 'warn', 'gap');

    const written = active.flatMap((column) =>
      column.fill(t + overshoot).map((row) => cells.write(row, column.i, 0, 'grey')),
    );
    yield run.at(proof.fill, t, t + overshoot, written.length);

    for (const column of active) {
      const answer = yield* column.diagonalise(machine, t * values.steps);
      if (answer === undefined) continue;
      cells.write(column.row, column.i, otherBit(answer), hue(column.i), 'tint');
      if (!beaten.has(column.i) && beaten.add(column.i)) run.flag();
      yield run.at(proof.diagonalise, column.i, column.input, answer);
    }

    const movers = active.filter(({ i, row }) => gaps.upTo(row) < i);
    const found = movers.length > 0 ? gaps.upTo(movers[0].row) : 0;
    for (const column of movers) {
      column.move(t + 1);
      markers.move(column.i, t + 1, 'too few gaps');
      const landings = column.spent && ++spoilt;
      if (landings)
        run.find(
          'moved markers',
          'exact',
          () => `Markers have moved ${plural(landings, 'time')}, each time onto a cell that already held 0.`,
        );
    }
    const moved = movers.reduce((bits, { i }) => bits | (1 << i), 0);
    if (moved !== movedBefore) run.flag();
    movedBefore = moved;
    progress.reach(movers[0]?.i ?? active.length);
    yield run.at(proof.move, t, moved, found);

    if (t >= f.values.length) continue;
    const guess = yield* mind.next(f.values[t]);
    run.tape.push(f.values[t]);
    outputs.add(guess);
    yield run.at(proof.learn, t, f.values[t], guess);
  }
}
