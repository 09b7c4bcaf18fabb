import { History, type FollowedOnText, type PlotView, type Viewer } from '../../../kit/charts';
import { leaderChart, treeChart, weightCurves } from '../lib/votes/charts';
import type { learner } from './learner';

/** Lighter curves go without a name. */
const NAMED = 0.02;

/** Each curve is grey from the round in which its index was put out. */
function weightsLeft(moves: FollowedOnText<typeof learner>): Viewer {
  const weightsAt = weightCurves(moves);
  const outSince = new History<number, number>(moves.run);
  moves.on({ eliminate: ({ e }) => outSince.set(e, moves.run.stage + 1) });
  return (look) => {
    const { frame, drawn, pointsOf } = weightsAt(look);
    const lines: PlotView['lines'] = [];
    const marks: PlotView['marks'] = [];
    for (const e of drawn) {
      const out = outSince.get(e, look.step);
      const paint = look.paint(e);
      const [counted, after] = [pointsOf(e, 1, out), out ? pointsOf(e, out) : []];
      const { x, y } = counted.at(-1)!;
      const label = (after.at(-1)?.y ?? y) < NAMED ? '' : look.title(e);
      lines.push({ label: out ? '' : label, paint, stroke: 'line', points: counted });
      if (!out) continue;
      lines.push({ label, paint: { ...paint, tone: 'grey' }, stroke: 'line', points: after });
      marks.push({ x, y, paint: look.paint('bad'), glyph: 'cross', label: label && y > 0.15 ? 'out' : '' });
    }
    return { ...frame, lines, marks };
  };
}

export function drawCharts(moves: FollowedOnText<typeof learner>): void {
  moves.flag('eliminate');
  moves.flagChanges({ output: ({ incumbent }) => incumbent }, 0);
  moves.run.show(
    {
      title: 'Weights, with the eliminated struck out',
      caption: 'An eliminated index keeps its votes, in grey, but they no longer count.',
      view: weightsLeft(moves),
    },
    treeChart(moves),
    leaderChart(moves, 'The heaviest index need not be the right one.', 1, 3),
  );
}
