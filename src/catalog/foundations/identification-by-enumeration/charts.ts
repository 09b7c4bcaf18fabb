import { Curves, grid, Variable } from '../../../kit/charts';
import type { FollowedOnText, GridCell, GridRow, Tape, Viewer } from '../../../kit/charts';
import { pairNat, upTo } from '../../../kit/mathematics';
import { numeral, subscript } from '../../../kit/words';
import { FAMILY, type learner } from './learner';

const [ROWS, PLACES] = [12, 12];

/** `misses` has, for each function passed over, the first place at which it is wrong. */
function sieve(
  tape: Tape,
  candidates: Variable<{ i: number; x: number }>,
  misses: readonly number[],
): Viewer {
  return (look) => {
    const { i: candidate = 0, x: checked = 0 } = candidates.at(look.step) ?? {};
    const rowOf = (i: number): GridRow => ({
      label: `f${subscript(i)}`,
      marked: i === candidate,
      note: i < candidate ? `wrong at ${misses[i]}` : i === candidate ? 'candidate' : undefined,
      cells: upTo(PLACES).map((x) => {
        const value = look.observer.value(FAMILY, Number(pairNat(i, x)));
        const text = value === undefined ? '?' : numeral(value);
        if (i < candidate && x === misses[i]) return [text, 'bad', 'solid'];
        if (i === candidate && x < checked) return [text, 'good', 'solid'];
        return [text, 'grey', i < candidate && x < misses[i] ? 'tint' : 'plain'];
      }),
    });
    const data = tape.head(look.step, PLACES).map((value): GridCell => [numeral(value), 'ink', 'tint']);
    const first = Math.max(0, candidate + 2 - ROWS);
    return grid(look, {
      rowAxis: 'x =',
      columns: upTo(PLACES),
      rows: [{ label: 'data', marked: true, cells: data }, ...upTo(ROWS).map((k) => rowOf(first + k))],
    });
  };
}

export function drawCharts(moves: FollowedOnText<typeof learner>): void {
  const { run } = moves;
  moves.outputs();
  const pointer = new Curves(run);
  const candidates = new Variable<{ i: number; x: number }>(run);
  const misses: number[] = [];
  pointer.declare(0, { label: '', ink: 'accent', stroke: 'step' });
  function moveTo({ i, x }: { i: number; x: number }): void {
    candidates.set({ i, x });
    pointer.add(0, i);
  }
  moves.on({
    read: moveTo,
    compute: moveTo,
    output: moveTo,
    reject({ i, x }) {
      misses.push(x);
      moveTo({ i: i + 1, x: 0 });
    },
  });
  moves.flagMindChanges();
  run.show(
    {
      title: 'The list, struck out from the top',
      caption: 'Red marks the first wrong value of a function. Green is what the candidate has got right.',
      view: sieve(run.tape, candidates, misses),
    },
    {
      title: 'The candidate against time',
      caption: 'It only moves down the list.',
      view: pointer.view({ y: { label: 'i' } }),
    },
  );
}
