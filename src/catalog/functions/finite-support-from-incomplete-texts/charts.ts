import { outputLanes, Table, type Followed } from '../../../kit/charts';
import { PAUSE, upTo, type FieldsOf } from '../../../kit/mathematics';
import { targetAt } from '../../../kit/verdicts';
import { hyp } from '../../../kit/words';
import { targetOf, type IncompleteText } from '../lib/incomplete-texts';
import type { learner } from './learner';

const PLACES = 13;
const [TARGET, SHOWN, FIRST_GUESS] = [0, 1, 2];

export function drawCharts(moves: Followed<typeof learner>, values: IncompleteText): void {
  const { run } = moves;
  const outputs = moves.outputs();
  const table = new Table(run);
  const cells = table.view({
    rows: { head: FIRST_GUESS, tail: 4 },
    columns: { head: PLACES },
    rowAxis: 'x =',
    rowLabel: () => '',
    marked: (x) => values.omit.has(x),
    key: [{ label: 'left out of the text', tone: 'accent', glyph: 'box' }],
  });
  const known = targetOf(values);
  run.show(
    {
      title: 'The pairs shown, and each new guess',
      caption: 'A new row starts only when a nonzero pair arrives.',
      view(look) {
        const view = cells(look);
        if (view.kind !== 'grid' || !known) return view;
        const truth = upTo(PLACES).map((column) => {
          const text = String(targetAt(look, { reading: 'function', target: known }, column) ?? '?');
          return { row: TARGET, column, text, paint: look.paint('ink'), style: 'plain' as const };
        });
        return { ...view, cells: [...truth, ...view.cells] };
      },
    },
    {
      title: 'Guesses against time',
      caption: 'A guess that is dropped never returns.',
      view: outputLanes(outputs, { most: 5 }),
    },
  );
  table.head(TARGET, known ? 'target' : 'target unknown');
  table.head(SHOWN, 'shown');

  /** The values that the latest guess has at the first places. */
  const guessed = upTo(PLACES).map(() => 0);
  let row = FIRST_GUESS;
  function show(
    { datum, x, y, index }: FieldsOf<typeof learner, 'nonzero' | 'same'>,
    isNewGuess: boolean,
  ): void {
    if (datum !== PAUSE && x < PLACES) {
      table.write(SHOWN, x, y, 'ink', 'tint');
      guessed[x] = y;
    }
    if (!isNewGuess) return;
    table.head(row, hyp(index), index, `stage ${run.stage}`);
    for (const [place, value] of guessed.entries())
      table.write(row, place, value, value > 0 ? index : 'grey', value > 0 ? 'tint' : 'plain');
    row++;
  }
  moves.on({ nonzero: (read) => show(read, true), same: (read) => show(read, run.stage === 0) });
  moves.flagMindChanges();
}
