import { memberCell, type Followed, type Grid } from '../../../kit/charts';
import { subscript } from '../../../kit/words';
import { drawFloors, levelSet, witnessCell, type LevelSet } from '../lib/floors/charts';
import { setRows } from '../lib/set-rows';
import type { adversary } from './adversary';

/** The sets at each other's witnesses. */
const diagonal = (levels: LevelSet[]): Grid => ({
  columns: levels.map(({ witness }) => witness),
  rows: levels.map((level) => ({
    label: `L${subscript(level.n)}`,
    cells: levels.map(({ witness }) => {
      if (witness === level.witness) return witnessCell(level);
      return level.set.has(witness) ? memberCell() : undefined;
    }),
  })),
});

export function drawCharts(duel: Followed<typeof adversary>): void {
  const { floors, questions } = drawFloors(duel);
  const latest = duel.snapshots({ floors: ({ levels }) => levels.slice(-6).map(levelSet) });
  duel.run.show(
    {
      title: 'The floor under the outputs',
      caption: 'Each dot is an output of M. No data from Lₙ have been found that bring it down to floor n.',
      view: floors,
    },
    {
      title: 'The latest sets at the numbers wₙ',
      caption: 'Lₙ differs from Wₙ in the framed cell.',
      view: setRows(latest, diagonal),
    },
    questions,
  );
}
