import { aside, conjecture, END_OF_STAGE, offer, reach, step, upTo } from '../../../kit/mathematics';
import type { DatumRead, Machine, Workspace } from '../../../kit/mathematics';
import { Gaps, MarkerColumn, testedTheta, theta } from '../lib/marker-columns';
import { copyAndFollow } from './learner';

const D = 0;
/** About how many values the learner beside the markers reads. */
const DATA = 120;
/** A cell still blank after this many steps is given a 0 in the learner's text. */
const BLANK_AFTER = 200_000;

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

export interface MarkerSettings {
  variant: 'repaired' | 'as printed' | 'with the printed test';
  columns: number;
  /** The machine steps that a stage buys. */
  steps: number;
}

export function* construction({ machine }: Workspace, { variant, columns: width, steps }: MarkerSettings) {
  const overshoot = variant === 'repaired' ? 0 : 1;
  const isTested = variant === 'with the printed test';
  const e = machine.claim(isTested ? testedTheta(D, steps) : theta(D, overshoot, steps));
  const { values, blanks } = yield* completion(machine, e, BLANK_AFTER * steps);
  yield aside('completed', { e, data: machine.empty.concat(values), blanks });
  const columns = upTo(width).map((i) => new MarkerColumn(i, D));
  const gaps = new Gaps(width);
  const learner = copyAndFollow.start(machine);
  yield step('start', { d: D });
  for (let t = 0, last = -1; ; t++) {
    yield END_OF_STAGE;
    const active = columns.slice(0, t + 1);
    const listed = yield* machine.W(D, t * steps);
    gaps.update(listed);
    yield aside('listed', { t, listed });

    const top = t + overshoot;
    const zeros: { i: number; row: number }[] = [];
    for (const column of active) {
      const rows = isTested ? yield* column.fillWhereSilent(top, machine, t * steps) : column.fill(top);
      zeros.push(...rows.map((row) => ({ i: column.i, row })));
    }
    yield aside('zeros', { zeros });
    yield step('fill', { t, top, cells: zeros.length });

    for (const column of active) {
      const answer = yield* column.diagonalise(machine, t * steps);
      if (answer !== undefined)
        yield step('diagonalise', { i: column.i, row: column.row, x: column.input, answer });
    }

    const movers = active.filter(({ i, row }) => gaps.upTo(row) < i);
    const found = movers.length > 0 ? gaps.upTo(movers[0].row) : 0;
    for (const column of movers) column.move(t + 1);
    yield aside('moved', { movers });
    yield reach(movers[0]?.i ?? active.length);
    yield step('move', { t, moverBits: movers.reduce((bits, { i }) => bits | (1 << i), 0), gaps: found });

    if (t >= values.length) continue;
    const guess = yield* learner.next(values[t]);
    yield offer(values[t]);
    yield conjecture(guess);
    yield step<'learn', DatumRead>('learn', { n: t, datum: values[t], guess, last });
    last = guess;
  }
}
