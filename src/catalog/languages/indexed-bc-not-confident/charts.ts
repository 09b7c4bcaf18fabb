import { above, Markers, memberCell } from '../../../kit/charts';
import type { Followed, Grid, GridRow, KeyEntry, Look } from '../../../kit/charts';
import { subscript } from '../../../kit/words';
import { drawFloors, levelSet, witnessCell, type LevelSet } from '../lib/floors/charts';
import { memberCells, setRows } from '../lib/set-rows';
import type { adversary } from './adversary';

const SHOWN = 6;
/** The steps for each cell of the guess. A number that it lacks uses them all, waiting for a level to drop. */
const CELL_STEPS = 400;

/** The first sets at their witnesses and markers, and under them the BC learner's conjecture. */
function nestedSets(
  { levels, learnt, guess }: { levels: LevelSet[]; learnt: number; guess: number },
  { observer }: Look,
): Grid {
  const places = [0, ...levels.flatMap(({ n, witness }) => (n === 0 ? [witness] : [witness, witness + 1]))];
  const rows = levels.map((level): GridRow => ({
    label: `L${subscript(level.n)}`,
    note: `a${subscript(level.n)} = ${level.marker}`,
    marked: level.n === learnt,
    cells: places.map((x) => {
      if (x === level.witness) return witnessCell(level);
      if (x === level.witness + 1) return ['–', 'warn', 'frame'];
      return level.set.has(x) ? memberCell() : undefined;
    }),
  }));
  const cells = memberCells(places, (x) => observer.value(guess, x, CELL_STEPS) !== undefined, 'good');
  return {
    columns: places,
    rows: [...rows, { label: 'BC guess', note: `for L${subscript(learnt)}`, cells }],
  };
}

const KEY: KeyEntry[] = [
  { label: 'witness against Wₙ', tone: 'accent', glyph: 'frame' },
  { label: 'marker, which tells the levels apart', tone: 'warn', glyph: 'frame' },
];

export function drawDuel(duel: Followed<typeof adversary>): void {
  const { floors, questions } = drawFloors(duel);
  const markers = new Markers(duel.run);
  duel.on({ build: ({ n, marker }) => markers.move(n, marker) });
  const sets = duel.snapshots({
    family: ({ levels, learnt, guess }) => ({ levels: levels.slice(0, SHOWN).map(levelSet), learnt, guess }),
  });
  duel.run.show(
    {
      title: 'Nested sets and their markers',
      caption: 'Only the numbers at which the sets can differ are shown.',
      view: above(
        ['The first levels', setRows(sets, nestedSets, { key: KEY }), 1.3],
        ['Where each marker was last put', markers.view({ most: SHOWN, name: (n) => `a${subscript(n)}` })],
      ),
    },
    { title: 'The floor under M', caption: 'Its outputs along the text.', view: floors },
    questions,
  );
}
