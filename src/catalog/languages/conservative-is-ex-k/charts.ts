import { above, Curves, grid, memberCell, Oracle, outputLanes } from '../../../kit/charts';
import type { Followed, GridCell, Viewer } from '../../../kit/charts';
import { OPPONENT, upTo } from '../../../kit/mathematics';
import { datumName, hyp, numeral, subscript } from '../../../kit/words';
import type { conservativeLearner } from './conservative-learner';
import type { exLearner, PastConjecture } from './ex-learner';
import type { answered } from './oracle';

const ROWS = 11;
const COLUMNS = 18;

/** The questions to K. A "yes" is final, so only those that have had a "no" are recorded. */
function questionsToK(moves: Followed<typeof answered>, { flagRetractions = false } = {}): Oracle {
  const oracle = new Oracle(moves.run, 'K');
  const denied = new Set<string>();
  moves.on({
    answer({ e, x, halts }) {
      const id = `${numeral(x)} ∈ W${subscript(Number(e))}?`;
      if (!halts) denied.add(id);
      const retracts = denied.has(id) && oracle.answer(id, id, halts ? 'yes' : 'no');
      if (retracts && flagRetractions) moves.run.flag();
    },
  });
  return oracle;
}

/** The conjectures up to the one that holds most data. Later ones have not been asked about. */
function shownOf(past: readonly PastConjecture[]): PastConjecture[] {
  const furthest = past.reduce((best, each, k) => (each.holds > past[best].holds ? k : best), 0);
  return past.slice(Math.max(0, furthest + 1 - ROWS), furthest + 1);
}

/** A row for each conjecture along the data. The answer on a prefix is the top row that reaches its end. */
function escapes(moves: Followed<typeof exLearner>): Viewer {
  const comparisons = moves.track({
    compared: ({ data, past }) => ({ data, read: data.length, rows: shownOf(past) }),
  });
  return (look) => {
    const { data = [], read = 0, rows = [] } = comparisons.at(look.step) ?? {};
    const first = Math.max(0, Math.min(read - COLUMNS, (rows[0]?.since ?? 0) - 1));
    const places = upTo(COLUMNS).map((k) => first + k);
    const cellOf = (row: PastConjecture, n: number): GridCell => {
      if (n >= read || n > row.holds) return undefined;
      if (n === row.holds) return ['✕', 'bad', 'frame'];
      const isOutput = row === rows.find(({ since, holds }) => since <= n && holds > n);
      return isOutput ? ['●', { tone: 'accent', index: row.index }, 'solid'] : memberCell();
    };
    return grid(look, {
      rowAxis: 'datum',
      columns: places.map((n) => ({ id: n, label: n < read ? datumName(data[n]) : '' })),
      rows: rows.map((row) => ({
        label: hyp(row.index),
        ink: row.index,
        cells: places.map((n) => cellOf(row, n)),
      })),
      key: [
        { label: 'contained', tone: 'faint', glyph: 'box' },
        { label: 'the output there, by present answers', tone: 'accent', glyph: 'box' },
        { label: 'escapes so far', tone: 'bad', glyph: 'frame' },
      ],
    });
  };
}

export function drawExLearner(moves: Followed<typeof exLearner>): void {
  const given = moves.outputs(OPPONENT);
  const outputs = moves.outputs();
  const oracle = questionsToK(moves, { flagRetractions: true });
  moves.flagMindChanges();
  moves.run.show(
    {
      title: 'Conjectures struck out as data escape them',
      caption:
        'The rows are M’s conjectures, earliest first. The output is the top row that is still standing.',
      view: escapes(moves),
    },
    {
      title: 'M above the new learner',
      caption: 'M may change its mind for ever, and the new learner need not.',
      view: above(['', outputLanes(given, { most: 2 }), 4], ['', outputLanes(outputs, { most: 1 }), 3]),
    },
    {
      title: 'Questions to K',
      caption: 'Only those that have had the answer “no”.',
      view: oracle.questions(3),
    },
  );
}

export function drawConservativeLearner(moves: Followed<typeof conservativeLearner>): void {
  const { run } = moves;
  const given = moves.outputs(OPPONENT);
  const outputs = moves.outputs();
  const sizes = new Curves(run);
  const shown = moves.track({ copies: (copies) => [...copies.sizes.keys()] });
  questionsToK(moves);
  moves.flag('retract');
  moves.on({
    lock({ moved }) {
      if (moved) run.flag();
    },
    copies({ index, isNew, sizes: listed }) {
      if (isNew) sizes.declare(index, { label: hyp(index), ink: index, stroke: 'step' });
      for (const [copy, size] of listed) sizes.add(copy, size);
    },
  });
  run.show(
    {
      title: 'Guesses that overshoot are made to stall',
      caption:
        'Each line is the size of one of the five latest guarded copies. A level line is a finite set so far.',
      view: sizes.view({ y: { label: 'members listed' }, only: (look) => shown.at(look.step) ?? [] }),
    },
    {
      title: 'M above the new learner',
      caption: 'M names a set outright, by K’s answers so far. The new learner names a guarded copy.',
      view: above(['M', outputLanes(given, { most: 3 })], ['new learner', outputLanes(outputs, { most: 3 })]),
    },
  );
}
