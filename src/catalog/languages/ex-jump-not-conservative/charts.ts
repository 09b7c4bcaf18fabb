import { range } from 'd3-array';
import { above, Markers, memberCell, Oracle, outputLanes, Snapshots } from '../../../kit/charts';
import type {
  Conjectures,
  Followed,
  FollowedOnText,
  Grid,
  GridCell,
  KeyEntry,
  Look,
  Variable,
  Viewer,
} from '../../../kit/charts';
import { OPPONENT } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { memberCells, setRows } from '../lib/set-rows';
import type { adversary } from './adversary';
import { WHOLE } from './commitment';
import type { construction } from './construction';
import type { JumpOracle } from './learner';

const WIDTH = 18;

const HOLE_KEY: KeyEntry[] = [
  { label: 'a hole up to k', tone: 'good', glyph: 'frame' },
  { label: 'a hole above k', tone: 'bad', glyph: 'box' },
];

/** The point k, the last z that M′ has been shown, its guess at k or else its latest, and a hole to keep in sight. */
interface Sight {
  k?: number;
  shown: number;
  guess?: number;
  hole?: number;
}

/** W_e as it stands, with what M′ has seen and said. `has` is undefined where W_e is still open. */
function holesAround(has: (z: number) => boolean | undefined, { k, shown, guess, hole = 0 }: Sight) {
  const from = Math.max(0, (k ?? 0) + 8 - WIDTH, hole + 3 - WIDTH);
  const places = range(from, from + WIDTH);
  const set = places.map((z): GridCell => {
    if (has(z) !== false) return has(z) ? memberCell() : undefined;
    if (k === undefined) return ['–', 'grey', 'frame'];
    return z > k ? ['–', 'bad', 'solid'] : ['–', 'good', 'frame'];
  });
  return { places, set, k, shown, guess };
}

type Holes = ReturnType<typeof holesAround>;

function holeRows({ places, set, k, shown, guess }: Holes, { observer }: Look): Grid {
  const isSaid = (z: number) => guess !== undefined && observer.value(guess, 2 * z + 1) !== undefined;
  const overshot = k === undefined ? [] : places.map((z, i) => (z <= k ? memberCell() : set[i]));
  return {
    columns: places.map((z) => ({ label: String(z), marked: z === k })),
    rows: [
      { label: 'Wₑ', cells: set },
      { label: 'M′ has seen', cells: memberCells(places, (z) => z <= (k ?? shown), 'ink') },
      { label: 'M′ says', cells: memberCells(places, isSaid, 'accent') },
      { label: 'Wₑ ∪ [0, k]', cells: overshot },
    ],
  };
}

/** The holes, above the outputs of M′. */
const holesAndOutputs = (holes: Variable<Holes>, outputs: Conjectures): Viewer =>
  above(
    ['The second halves of the sets', setRows(holes, holeRows, { key: HOLE_KEY, rowAxis: 'z =' }), 1.3],
    ['What M′ says after 2z + 1, at stage z', outputLanes(outputs, { most: 2, pinned: [WHOLE] })],
  );

export function drawTest(
  moves: FollowedOnText<typeof construction>,
  jump: JumpOracle,
  isDeclared: boolean,
): void {
  const { run } = moves;
  const outputs = moves.outputs();
  const rivals = moves.outputs(OPPONENT);
  const oracle = new Oracle(run, 'K′', isDeclared ? 'declared' : 'provisional');
  const holes = new Snapshots<Holes>(run);
  moves.on({
    learn({ lastHole }) {
      oracle.answer('last hole', 'last hole?', String(lastHole ?? 'none'));
      if (run.stage === 0) holes.set(holesAround(jump.has, { shown: -1 }));
    },
    commit: ({ k, guess }) => holes.set(holesAround(jump.has, { k, shown: run.stage, guess })),
  });
  moves.flagMindChanges();
  moves.flagChanges({ commit: ({ k, hole }) => `${k} ${hole}` });
  run.tape.label = 'M’s data, as z';
  run.show(
    {
      title: 'The holes on either side of k',
      caption: 'Column z stands for the datum 2z + 1. The marked column is k, where M′ commits itself.',
      view: holesAndOutputs(holes, rivals),
    },
    {
      title: 'M, with the oracle',
      caption: 'It settles once the data have filled their holes.',
      view: outputLanes(outputs, { most: 3 }),
    },
    { title: 'M’s question to K′', caption: 'A cross is a retraction.', view: oracle.questions() },
  );
}

/** How many holes have their moves drawn. */
const TRACKED = 8;

export function drawDuel(duel: Followed<typeof adversary>): void {
  const { run } = duel;
  const outputs = duel.outputs();
  const markers = new Markers(run);
  duel.on({
    keep({ newest, hole }) {
      if (newest < TRACKED) markers.move(newest, hole);
    },
  });
  duel.flagFirst('keep');
  duel.flagChanges({ gain: ({ k }) => k });
  const gains = duel.track({ gain: (gain) => gain });
  const holes = duel.snapshots({
    built({ own, newestHole, guess }) {
      const has = (z: number) => (z > newestHole ? undefined : own.at(z) !== undefined);
      return holesAround(has, { shown: run.stage, guess, ...gains.at() });
    },
  });
  run.show(
    {
      title: 'A hole is kept above k',
      caption: 'Column z stands for the datum 2z + 1. The marked column is the k that gained last.',
      view: holesAndOutputs(holes, outputs),
    },
    {
      title: 'Where each hole was last put',
      caption: 'A hole jumps when a smaller k gains.',
      view: markers.view({ axis: 'z', most: TRACKED, name: (k) => `h${subscript(k)}` }),
    },
  );
}
