import { above, outputLanes, Table, Variable, type FollowedOnText } from '../../../kit/charts';
import { OPPONENT, upTo, type Nat } from '../../../kit/mathematics';
import { hyp } from '../../../kit/words';
import type { learner } from './learner';

const COLUMNS = 14;

export function drawCharts(moves: FollowedOnText<typeof learner>): void {
  const { run } = moves;
  const guesses = moves.outputs(OPPONENT);
  const outputs = moves.outputs();
  const cells = new Table(run);
  /** Each guess of M has a row, with the right values that are written in it. */
  const rows = new Map<number, { row: number; agreed: Map<number, Nat> }>();
  const lastRow = new Variable<number>(run);
  cells.head(0, 'f');
  moves.on({
    collect({ n, datum, guess, isNew }) {
      if (n < COLUMNS) cells.write(0, n, datum);
      if (!isNew) return;
      const row = rows.size + 1;
      rows.set(guess, { row, agreed: new Map() });
      lastRow.set(row);
      cells.head(row, hyp(guess), guess, 'in S');
      if (row < 7) run.featured.add(guess);
      run.flag();
    },
    agree({ e, x, value }) {
      if (x >= COLUMNS) return;
      const { row, agreed } = rows.get(e)!;
      agreed.set(x, value);
      cells.write(row, x, value, e, 'tint');
    },
    strike({ e, x, value }) {
      const { row, agreed } = rows.get(e)!;
      if (x < COLUMNS) cells.write(row, x, value, 'bad', 'solid');
      for (const [place, right] of agreed) cells.write(row, place, right, 'grey', 'struck');
      cells.head(row, hyp(e), 'grey', `out at ${x}`);
    },
  });
  moves.flag('strike');
  run.show(
    {
      title: 'M’s guesses against the data',
      caption: 'A guess stays in S while it is right or silent. The survivors fill each other’s gaps.',
      view: cells.view({
        rows: (look) => {
          const last = lastRow.at(look.step) ?? 0;
          const latest = upTo(3).map((i) => Math.max(0, last - 2 + i));
          return [...new Set([...upTo(Math.min(last + 1, 8)), ...latest])];
        },
        columns: { head: COLUMNS },
        rowAxis: 'x =',
        key: [
          { label: 'right', tone: 'faint', glyph: 'box' },
          { label: 'wrong', tone: 'bad', glyph: 'box' },
          { label: 'blank: no answer so far', tone: 'grey' },
        ],
      }),
    },
    {
      title: 'Outputs',
      caption: 'M may hop between lanes for ever. N changes lane only when S changes.',
      view: above(['M', outputLanes(guesses, { most: 6 })], ['N', outputLanes(outputs, { most: 5 })]),
    },
  );
}
