import { aside, END_OF_STAGE, readAlong, step, template, upTo } from '../../../kit/mathematics';
import type { OnText, Workspace } from '../../../kit/mathematics';
import { copyAndFollowLearner } from '../lib/frontier/learner';
import { Gaps, MarkerColumn, otherBit, theta } from '../lib/marker-columns';

/** The set is program 0, so θ starts at input 1 and leaves place 0 to the index. */
const D = 0;
/** Columns never affect each other, so only those with a cell among the first 120 inputs are stepped. */
export const COLUMNS = 15;

const headedTheta = template('headed θ', (program: number) => ({
  name: () => 'e',
  about: 'Gives its own index at 0, and runs the marker construction θ elsewhere.',
  reading: 'function',
  *compute(x, machine, self) {
    return x === 0 ? self : yield* machine.phi(program, x);
  },
}));

/** The markers of Theorem 32, behind an own index. */
export function* markedHoles({ machine }: Workspace) {
  const e = machine.claim(headedTheta(machine.claim(theta(D, 0, 1))));
  const columns = upTo(COLUMNS).map((i) => new MarkerColumn(i, D));
  const gaps = new Gaps(COLUMNS);
  yield aside('headed', { e });
  for (let t = 0; ; t++) {
    const active = columns.slice(0, t + 1);
    gaps.update(yield* machine.W(D, t));
    const movers: number[] = [];
    let cells = 0;
    for (const column of active) {
      const { i } = column;
      if (i === t) yield aside('placed', { i });
      const rows = column.fill(t);
      for (const row of rows) yield aside('zero', { x: column.inputAt(row) });
      const answer = yield* column.diagonalise(machine, t);
      if (answer !== undefined) yield aside('contradicted', { i, x: column.input, bit: otherBit(answer) });
      cells += rows.length + Number(answer !== undefined);
      const mustMove = gaps.upTo(column.row) < i;
      if (mustMove) {
        column.move(t + 1);
        movers.push(i);
        yield aside('moved', { i, row: column.row });
      }
      if ((mustMove || i === t) && !column.spent) yield aside('hole', { x: column.input });
    }
    yield step('markers', { cells, movers, active: active.length, resting: active.length - movers.length });
    yield END_OF_STAGE;
  }
}

export const learner = (given: OnText) => readAlong(given, copyAndFollowLearner, 'learn');
