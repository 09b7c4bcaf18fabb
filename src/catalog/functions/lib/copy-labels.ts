// Names such as pad(pad(…)) do not fit beside a small chart, and their tags say little.
import type { Look, Paint, Viewer } from '../../../kit/charts';
import { indexName } from '../../../kit/words';

function original(look: Look, index: number, layers: number): number {
  const copied = layers > 0 ? look.observer.machine.peek(index)?.copies : undefined;
  return typeof copied === 'number' ? original(look, copied, layers - 1) : index;
}

/** Labels each padded index of a bar or lane chart by what it copies, under that many layers of padding. */
export function asCopies(viewer: Viewer, layers = 1): Viewer {
  return (look) => {
    const relabel = <Row extends { label: string; paint: Paint }>(row: Row): Row => {
      const { index } = row.paint;
      if (index === undefined) return row;
      const copied = original(look, index, layers);
      return copied === index ? row : { ...row, label: `${indexName(index)}, copy of ${indexName(copied)}` };
    };
    const view = viewer(look);
    if (view.kind === 'bars') return { ...view, rows: view.rows.map(relabel) };
    return view.kind === 'lanes' ? { ...view, lanes: view.lanes.map(relabel) } : view;
  };
}
