import { Curves, History, Oracle, outputLanes, type Followed, type Viewer } from '../../../kit/charts';
import { hyp } from '../../../kit/words';
import { cutOff, OFF_THE_CHART } from '../lib/cut-off';
import type { learner } from './learner';

/** A curve is drawn over its latest verdicts only, this many. */
const SPELLS = 20;

/** A verdict on one measure, and the stage from which it stood. */
interface Spell {
  from: number;
  calledTotal: boolean;
}

/** Redraws each measure's curve grey and dashed over the stages at which it was called partial. */
const byVerdict =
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

export function drawCharts(moves: Followed<typeof learner>, asPrinted: boolean): void {
  const { run } = moves;
  const outputs = moves.outputs();
  const curves = new Curves(run, 'costs');
  const oracle = new Oracle(run, 'F');
  const verdicts = new History<number, Spell[]>(run);
  moves.on({
    verdict({ e, strings, n }) {
      const calledTotal = strings >= n;
      verdicts.set(e, [...(verdicts.get(e) ?? []).slice(1 - SPELLS), { from: run.stage, calledTotal }]);
      run.featured.add(e);
      curves.declare(e, { label: hyp(e), ink: e });
      if (oracle.answer(e, hyp(e), calledTotal ? 'total' : 'partial')) run.flag();
    },
    costs({ rivals }) {
      for (const { e, cost } of rivals) if (verdicts.get(e)) curves.add(e, Math.min(cost, OFF_THE_CHART));
    },
  });
  moves.flagMindChanges();
  const range = asPrinted ? { from: -150, to: 100 } : { to: 16 };
  run.show(
    {
      title: 'Costs',
      caption:
        'The lowest solid curve is output. A curve is grey and dashed while its measure is called partial.',
      view: byVerdict(cutOff(curves.view({ y: { label: 'index + deficiency', ...range } })), verdicts),
    },
    {
      title: 'Is it total?',
      caption: 'The oracle’s verdicts, each open to retraction.',
      view: oracle.view(),
    },
    { title: 'Outputs', caption: 'A tick for each output.', view: outputLanes(outputs, { most: 4 }) },
  );
}
