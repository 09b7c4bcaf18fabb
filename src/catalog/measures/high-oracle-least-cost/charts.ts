import type { History, Viewer } from '../../../kit/charts';

/** A verdict on one measure, and the stage from which it stood. */
export interface Spell {
  from: number;
  calledTotal: boolean;
}

/** Redraws each measure's curve grey and dashed over the stages at which it was called partial. */
export const byVerdict =
  (viewer: Viewer, verdicts: History<number, Spell[]>): Viewer =>
  (look) => {
    const view = viewer(look);
    if (view.kind !== 'plot') return view;
    const lines = view.lines.flatMap(({ label, paint, points }) => {
      const spells = verdicts.get(paint.index!, look.step)!;
      const starts = spells.map(({ from }) => points.findIndex(({ x }) => x >= from)).filter((i) => i >= 0);
      return starts.map((start, i) => ({
        label: i + 1 === starts.length ? label : '',
        paint: spells[i].calledTotal ? paint : { ...paint, tone: 'grey' as const },
        stroke: spells[i].calledTotal ? ('line' as const) : ('dashed' as const),
        points: points.slice(start, (starts[i + 1] ?? Infinity) + 1),
      }));
    });
    return { ...view, lines };
  };
