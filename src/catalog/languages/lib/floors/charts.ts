import { Oracle, type Chart, type Followed, type GridCell, type Viewer } from '../../../../kit/charts';
import { among, recurs } from '../../../../kit/mathematics';
import { subscript } from '../../../../kit/words';
import { staircase } from '../staircase';
import type { FloorLevel, Floors } from './construction';

/** A level as it stood at one step. */
export type LevelSet = Pick<FloorLevel, 'n' | 'marker' | 'witness' | 'set'>;

export const levelSet = ({ n, marker, witness, set }: FloorLevel): LevelSet => ({ n, marker, witness, set });

export const witnessCell = ({ set, witness }: LevelSet): GridCell => [
  set.has(witness) ? '●' : '–',
  'accent',
  'frame',
];

/** What both duels show of the search: a view of the floors under M's outputs, and a chart of the questions to K. */
export function drawFloors(duel: Followed<Floors['nextStage']>): { floors: Viewer; questions: Chart } {
  const { run } = duel;
  const oracle = new Oracle(run, 'K');
  duel.on({
    floors({ kind, level: { n, witness, struck, dips }, dropped }) {
      const asksK = kind === 'build' || kind === 'strike';
      if (asksK) oracle.answer(`${n} ${witness}`, `${witness} ∈ W${subscript(n)}?`, struck ? 'yes' : 'no');
      if (kind === 'dip' && dips.length === 2) run.featured.add(n);
      if (asksK || dropped > 0 || (kind === 'dip' && dips.length === 1)) run.flag();
    },
  });
  const keepsDipping = ({ dips }: FloorLevel) => dips.length > 0 && recurs(run.stage + 1, among(dips));
  const stairs = duel.snapshots({
    floors({ kind, level, levels, text, answers }) {
      const firm = levels.filter((each) => (each !== level || kind !== 'dip') && !keepsDipping(each));
      return { text, answers, floors: firm.map((each) => ({ from: each.text.length, height: each.n })) };
    },
  });
  return {
    floors: staircase(stairs),
    questions: {
      title: 'Questions to K',
      caption: 'A late “yes” undoes the levels above.',
      view: oracle.questions(4),
    },
  };
}
