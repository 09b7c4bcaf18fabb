import { outputLanes, type Chart, type Followed, type Paint, type Viewer } from '../../../../kit/charts';
import { PAUSE } from '../../../../kit/mathematics';
import { answerName, type alternate } from './adversary';

/** What both duels show of M. `onTape` shortens a datum that is too long to read. */
export function drawAnswers(duel: Followed<typeof alternate>, onTape = (datum: number) => datum) {
  const { run } = duel;
  const outputs = duel.outputs();
  /** The indices of W for the two sets, which are claimed before the first step. */
  const indices = { short: -1, long: -1 };
  /** The answers, by the indices of W under which they are drawn. */
  const labels = new Map<number, string>();
  duel.on({
    sets(sets) {
      Object.assign(indices, sets.indices);
      for (const which of ['short', 'long'] as const) {
        labels.set(indices[which], answerName(sets, sets[which]));
        run.featured.add(indices[which]);
      }
    },
    show: ({ datum }) => run.tape.push(datum === PAUSE ? PAUSE : onTape(datum)),
    answer({ index, answer, arrived }) {
      labels.set(index, answer);
      if (arrived || run.stage === 0) run.flag();
    },
  });

  /** Labels a chart of the outputs by M's own numbers. Their indices of W would only be a second set of names. */
  function labelled(viewer: Viewer): Viewer {
    const relabel = <Row extends { label: string; paint: Paint }>(row: Row): Row => ({
      ...row,
      label: labels.get(row.paint.index ?? -1) ?? row.label,
    });
    return (look) => {
      const view = viewer(look);
      if (view.kind === 'lanes') return { ...view, lanes: view.lanes.map(relabel) };
      return view.kind === 'bars' ? { ...view, rows: view.rows.map(relabel) } : view;
    };
  }

  const chart: Chart = {
    title: 'What M says',
    caption: 'No other number names either of these sets.',
    view: labelled((look) => outputLanes(outputs, { most: 3, pinned: [indices.short, indices.long] })(look)),
  };
  return { indices, labelled, chart };
}
