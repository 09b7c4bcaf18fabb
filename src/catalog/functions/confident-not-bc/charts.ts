import { above, counts, Table } from '../../../kit/charts';
import type { Followed, FollowedOnText, Following, KeyEntry, Viewer } from '../../../kit/charts';
import type { MovesOf } from '../../../kit/mathematics';
import type { Progress } from '../../../kit/verdicts';
import type { adversary, learner } from './construction';

const [DATA, GUESS_OF_M, GUESS, PREDICTION] = [0, 1, 2, 3];
const COLUMNS = { head: 1, tail: 16 };

const DUEL_KEY: KeyEntry[] = [
  { label: 'zero on trial', tone: 'grey', glyph: 'frame' },
  { label: 'N caught predicting 0', tone: 'bad', glyph: 'box' },
  { label: '? no answer so far', tone: 'warn' },
];

/** The data, and under them the guesses of the confident learner. */
function tableOf(moves: Following<Extract<MovesOf<typeof learner>, { name: 'read' }>>): Table {
  const cells = new Table(moves.run);
  cells.head(DATA, 'f(x)');
  cells.head(GUESS_OF_M, 'M guesses');
  moves.on({
    read({ x, value, index }) {
      if (x === 0) moves.run.featured.add(value);
      cells.write(DATA, x, value);
      cells.write(GUESS_OF_M, x, index, index, 'tint');
    },
  });
  return cells;
}

export function drawLearner(moves: FollowedOnText<typeof learner>): void {
  const outputs = moves.outputs();
  const cells = tableOf(moves);
  moves.flagMindChanges();
  moves.run.show({
    title: 'The confident learner M',
    caption: 'A table’s bar grows only during one run of zeros. The bar of f(0) grows at every other value.',
    view: above(
      ['', cells.view({ rows: { head: 2 }, columns: COLUMNS, rowAxis: 'x =' })],
      ['', counts(outputs), 2.8],
    ),
  });
}

export function drawDuel(duel: Followed<typeof adversary>, progress: Progress): void {
  const { run } = duel;
  const outputs = duel.outputs();
  const cells = tableOf(duel);
  /** What M guesses throughout the zeros on trial. */
  let bet = 0;
  let wasStuck = false;
  duel.on({
    tried({ start, p, guess, answered }) {
      const x = start + p - 1;
      if (p === 1) bet = outputs.indexAt(x);
      else {
        cells.write(DATA, x, 0, 'grey', 'frame');
        cells.write(GUESS_OF_M, x, bet, bet, 'frame');
        outputs.quota(bet, p);
      }
      cells.write(GUESS, x, guess, guess, 'tint');
      cells.write(PREDICTION, x + 1, '?', 'warn');
      for (const { data, prediction } of answered) cells.write(PREDICTION, data.length, prediction!);
    },
    search({ p }) {
      // Whether the search is stuck costs too much to ask at every stage.
      if (wasStuck || !Number.isInteger(Math.log2(p))) return;
      wasStuck = progress.isStuck;
      if (wasStuck) run.flag();
    },
    dropped({ from, to }) {
      for (let x = from; x <= to; x++)
        for (const row of [DATA, GUESS_OF_M, GUESS, PREDICTION]) cells.erase(row, x);
    },
    spring({ x }) {
      wasStuck = false;
      outputs.quota(bet, 0);
      cells.write(DATA, x, 1);
      cells.write(PREDICTION, x, 0, 'bad', 'solid');
      run.flag();
    },
    caught: ({ x, guess }) => cells.write(GUESS, x, guess, guess, 'tint'),
  });
  const bars = counts(outputs, { most: 6 });
  const withTrials: Viewer = (look) => {
    const view = bars(look);
    const key = view.key?.map((item) =>
      item.glyph === 'ghost' ? { ...item, label: 'if the zeros on trial stay' } : item,
    );
    return { ...view, key };
  };
  cells.head(GUESS, 'N guesses');
  cells.head(PREDICTION, 'N predicted');
  run.tape.label = 'f';
  run.show({
    title: 'One function, two learners',
    caption: 'Each 1 stands where N’s last guess said 0. The same 1s make M return to f(0), which is right.',
    view: above(
      ['', cells.view({ rows: { head: 4 }, columns: COLUMNS, rowAxis: 'x =', key: DUEL_KEY })],
      ['Outputs of the confident learner M', withTrials, 1.25],
    ),
  });
}
