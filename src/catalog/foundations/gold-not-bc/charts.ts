import { Curves, grid, Oracle } from '../../../kit/charts';
import type { Followed, GridCell, Look, Variable, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { omits, type adversary, type GoldTurn } from './adversary';

const [COLUMNS, ROWS] = [20, 10];

function cellOf(look: Look, turn: GoldTurn, x: number): GridCell {
  const { guess, next } = turn;
  if (x < next) return ['', 'ink', 'tint'];
  if (omits(turn)) return x === next ? ['✕', { tone: 'bad', index: guess }, 'solid'] : undefined;
  if (x === next) return ['+', { tone: 'accent', index: guess }, 'solid'];
  return look.observer.value(guess, x) === undefined ? undefined : ['', 'accent', 'tint'];
}

/** A column for each of the latest conjectures, standing on the data that it was given. */
function staircase(turns: Variable<GoldTurn>): Viewer {
  return (look) => {
    const shown: GoldTurn[] = [];
    for (let turn = turns.at(look.step); turn && shown.length < COLUMNS; turn = turn.before)
      shown.unshift(turn);
    const floor = Math.max(0, (shown.at(-1)?.next ?? 0) + 2 - ROWS);
    const first = (shown[0]?.input.length ?? 1) - 1;
    const numbers = upTo(ROWS).map((row) => floor + row);
    return grid(look, {
      upward: true,
      rowAxis: 'number',
      columnAxis: 'datum',
      columns: upTo(COLUMNS).map((column) => first + column),
      rows: numbers.map((x) => ({ label: String(x), cells: shown.map((turn) => cellOf(look, turn, x)) })),
      key: [
        { label: 'shown so far', tone: 'faint', glyph: 'box' },
        { label: '+ too much for the finite set', tone: 'accent', glyph: 'box' },
        { label: '✕ too little for ℕ', tone: 'bad', glyph: 'box' },
      ],
    });
  };
}

export function drawCharts(duel: Followed<typeof adversary>): void {
  const { run } = duel;
  duel.outputs();
  const errors = new Curves(run);
  const oracle = new Oracle(run, 'K');
  errors.declare('all', { label: 'for ℕ', ink: 'bad', stroke: 'step' });
  errors.declare('finite', { label: 'for the data', ink: 'accent', stroke: 'step' });
  duel.on({
    answer({ turn }) {
      const { guess, next, overshoots } = turn;
      oracle.answer(`${guess} ${next}`, `${next} ∈ W${subscript(guess)}?`, omits(turn) ? 'no' : 'yes');
      errors.add('all', omits(turn) ? next : next - 1);
      errors.add('finite', overshoots);
      if (overshoots < 2) run.flag();
    },
  });
  duel.flag('retract');
  run.show(
    {
      title: 'Each conjecture against the next number',
      caption: 'A column is one conjecture. The staircase rises only after a ✕.',
      view: staircase(duel.track({ answer: ({ turn }) => turn })),
    },
    {
      title: 'Wrong conjectures',
      caption: 'One of the two counts grows without bound, and the text is for that set.',
      view: errors.view({ y: { label: 'errors' } }),
    },
    {
      title: 'Questions to K',
      caption: 'A “no” only means “not yet”, and may be retracted.',
      view: oracle.questions(4),
    },
  );
}
