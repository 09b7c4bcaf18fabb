import { above, beforeAndAfter, grid, memberCell } from '../../../kit/charts';
import type {
  Conjectures,
  Followed,
  Following,
  Grid,
  GridCell,
  GridRow,
  Look,
  Viewer,
} from '../../../kit/charts';
import { OPPONENT, upTo, type GrowingSet } from '../../../kit/mathematics';
import { hyp } from '../../../kit/words';
import { RaceBars } from '../lib/upper-bound/charts';
import { SECOND, type byFirstDifference, type byUpperBound, type PairRuling } from './learner';

const SIDE = 4;
const WIDTH = 14;

/** The smaller count of each pair, for the indices that each learner has output most. */
function pairGrid(first: Conjectures, second: Conjectures): Viewer {
  const leading = (channel: Conjectures, look: Look) => {
    const length = channel.outputs.lengthAt(look.step);
    const recurring = new Set(channel.recurring(length));
    return channel
      .leaders(length, SIDE)
      .sort((a, b) => a - b)
      .map((index) => ({
        index,
        now: channel.occurrences.count(index, length),
        recurs: recurring.has(index),
      }));
  };
  return (look) => {
    const columns = leading(second, look);
    return grid(look, {
      rowAxis: 'j =',
      columns: columns.map(({ index }) => index),
      rows: leading(first, look).map((i) => ({
        label: hyp(i.index),
        ink: i.index,
        cells: columns.map((j): GridCell => {
          const c = String(Math.min(i.now, j.now));
          return i.recurs && j.recurs ? [c, 'accent', 'solid'] : [c, 'grey'];
        }),
      })),
      key: [{ label: 'both keep recurring', tone: 'accent', glyph: 'box' }],
    });
  };
}

/** W_i, W_j and the data around their first difference. */
function rulingGrid({ i, j, o, k, comparison }: PairRuling, content: GrowingSet): Grid {
  const places = upTo(WIDTH).map((x) => x + (k === 0 ? 0 : Math.max(0, o + 3 - WIDTH)));
  const isDifference = (x: number) => k > 0 && x === o;
  const row = (label: string, set: { has(x: number): boolean }, ink?: number, isBacked = false): GridRow => ({
    label,
    ink,
    note: isBacked ? `k = ${k}` : undefined,
    cells: places.map((x) => {
      if (!isDifference(x)) return set.has(x) ? memberCell(ink) : undefined;
      return [set.has(x) ? '●' : '–', isBacked ? 'good' : set === content ? 'ink' : 'bad', 'frame'];
    }),
  });
  return {
    columns: places.map((x) => ({ label: String(x), marked: isDifference(x) })),
    rows: [
      row(`i: ${hyp(i)}`, comparison.left, i, k % 2 === 0),
      row('data', content),
      row(`j: ${hyp(j)}`, comparison.right, j, k % 2 === 1),
    ],
  };
}

/** `below` is the proof's own half of the main chart. */
function showCharts(moves: Following, below: Parameters<typeof above>[0]): void {
  const pairs = pairGrid(moves.outputs(OPPONENT), moves.outputs(SECOND));
  moves.run.show(
    {
      title: 'Pairs of conjectures',
      caption: 'Rows are outputs i of M, columns outputs j of M′, and c is the smaller count.',
      view: above(['The count c of each pair', pairs], below),
    },
    beforeAndAfter(moves, { M: OPPONENT, 'M′': SECOND }, 'R', 'R has to back whichever of the two is right.'),
  );
}

export function drawFirstProof(moves: Followed<typeof byFirstDifference>): void {
  const grids = moves.snapshots({ ruled: ({ leading, content }) => rulingGrid(leading, content) });
  const view: Viewer = (look) =>
    grid(look, { rowAxis: 'x =', columns: [], rows: [], ...grids.at(look.step) });
  moves.flagMindChanges();
  showCharts(moves, ['The pair in play with the largest c', view, 0.8]);
}

export function drawSecondProof(moves: Followed<typeof byUpperBound>): void {
  moves.flagChanges({ code: ({ bound }) => bound });
  showCharts(moves, ['Theorem 17 below the code of a pair', new RaceBars(moves, 4).view(), 1.2]);
}
