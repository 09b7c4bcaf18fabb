import { above, Table, type Followed, type Viewer } from '../../../kit/charts';
import { OPPONENT, OWN, upTo } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';
import type { construction } from './construction';

const PLACES = 16;
/** A ready-made diagonaliser replays all earlier places, so its values are slow. */
const DIAGONALISER_STEPS = 400_000;
const [DATA, PREDICTED, GUESS] = [0, 1, 2];

/** One learner's data, above what it predicted and what it guessed next. */
function predictionsView(moves: Followed<typeof construction>, learner: string): Viewer {
  const guesses = moves.outputs(learner);
  const cells = new Table(moves.run, `${learner} table`);
  moves.on({
    overdue: ({ by, x }) => by === learner && cells.write(DATA, x, '?', 'warn', 'frame'),
    read({ by, x, datum, predicted, guess }) {
      if (by !== learner) return;
      cells.write(DATA, x, datum, 'ink', 'tint');
      if (predicted === datum) cells.write(PREDICTED, x, numeral(predicted), 'good', 'tint');
      else if (predicted !== undefined) cells.write(PREDICTED, x, numeral(predicted), 'bad', 'solid');
      else if (x > 0) cells.write(PREDICTED, x, '?', 'warn', 'frame');
      cells.write(GUESS, x, guess, guess);
    },
  });
  return cells.view({
    rows: { head: 3 },
    columns: ({ step }) =>
      upTo(PLACES).map((x) => x + Math.max(0, guesses.outputs.lengthAt(step) + 1 - PLACES)),
    rowAxis: 'x =',
    rowLabel: (row) => ['data', 'predicted', 'next guess'][row],
  });
}

export function drawCharts(moves: Followed<typeof construction>, typed: boolean): void {
  const { run } = moves;
  const own = predictionsView(moves, OWN);
  const ordinary = predictionsView(moves, OPPONENT);
  run.chartSteps = DIAGONALISER_STEPS;
  moves.on({ start: ({ plan }) => run.featured.add(plan) });
  moves.flag('start');
  moves.flagChanges({ wait: () => 'wait', agree: () => 'agree', table: () => 'table' });
  run.show({
    title: 'One diagonaliser, two learners',
    caption:
      'A prediction is the value that the guess before gives at that place. Red ones were wrong, and ? gave no value in time.',
    view: above(
      ['An ordinary learner, on the function built against it', ordinary],
      [`The fixed point, on ${typed ? 'the typed text' : 'the function built against it'}`, own],
    ),
  });
}
