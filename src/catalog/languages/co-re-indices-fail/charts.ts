import { above, memberCell, Oracle, outputLanes } from '../../../kit/charts';
import type { Followed, Grid, GridCell } from '../../../kit/charts';
import { OPPONENT, upTo, type FieldsOf } from '../../../kit/mathematics';
import { memberCells, setRows } from '../lib/set-rows';
import type { construction } from './construction';

const PLACES = upTo(18);

/** There is no B while no index recurs. */
function tiling({ listing, holes, bound }: FieldsOf<typeof construction, 'rows'>): Grid {
  const together = (x: number): GridCell => {
    if (!holes || x >= bound) return undefined;
    if (listing.has(x)) return memberCell('accent');
    return holes.has(x) ? memberCell('warn') : ['✕', 'bad', 'solid'];
  };
  return {
    columns: PLACES,
    rows: [
      { label: 'Wₑ', cells: memberCells(PLACES, (x) => listing.has(x), 'accent') },
      { label: 'B', cells: memberCells(PLACES, (x) => holes?.has(x) ?? false, 'warn') },
      { label: 'together', cells: PLACES.map(together) },
    ],
  };
}

export function drawCharts(moves: Followed<typeof construction>): void {
  const { run } = moves;
  const guesses = moves.outputs(OPPONENT);
  const readings = moves.outputs();
  const oracle = new Oracle(run, 'K′');
  const answer = (id: string, question: string, reply: string) => {
    if (oracle.answer(id, question, reply)) run.flag();
  };
  moves.on({
    recurring: ({ d }) => answer('d', 'which d recurs?', String(d ?? 'none')),
    ask({ isFinite, gap }) {
      answer('finite', 'B finite?', isFinite ? 'yes' : 'no');
      answer('tiles', 'B ∪ Wₑ = ℕ?', gap === undefined ? 'yes' : 'no');
    },
  });
  const rows = moves.snapshots({ rows: tiling });
  run.show(
    {
      title: 'Two rows that should tile ℕ',
      caption: 'Column x stands for the datum 2x + 1. B is what M’s index d leaves out.',
      view: above(
        [
          'The set and its claimed holes',
          setRows(rows, (sets) => sets, { key: [{ label: 'in neither row', tone: 'bad', glyph: 'box' }] }),
        ],
        ['Questions to K′', oracle.questions(3)],
      ),
    },
    {
      title: 'The two learners',
      caption: 'An r.e. index can be read off the data. A co-r.e. one has to be guessed.',
      view: above(
        ['M, with co-r.e. indices', outputLanes(guesses, { most: 3 }), 1.6],
        ['The Ex learner, with r.e. indices', outputLanes(readings)],
      ),
    },
  );
}
