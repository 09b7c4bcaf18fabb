import type { Viewer } from '../../../kit/charts';

/** Ends each curve where it leaves the plot for good, so that it is not seen running along the edge. */
export const cutOff =
  (viewer: Viewer): Viewer =>
  (look) => {
    const view = viewer(look);
    if (view.kind !== 'plot') return view;
    const lines = view.lines.map((line) => {
      const last = line.points.findLastIndex(({ y }) => y >= view.y.from && y <= view.y.to);
      return { ...line, points: line.points.slice(0, last + 2) };
    });
    return { ...view, lines };
  };

/** Stands for an infinite deficiency in a plot or an export. */
export const OFF_THE_CHART = 1e9;
