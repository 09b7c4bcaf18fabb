import { Curves, Lanes, timeline, type Followed, type Tick } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { hyp } from '../../../kit/words';
import { cutOff, OFF_THE_CHART } from '../lib/cut-off';
import type { learner, Variant } from './learner';

const LANES = 9;
const CURVES = 6;
const DRAWN = { from: -40, to: 20 };
const HELD: Tick = { ink: 'grey', pale: true };
const REJECTED: Tick = { ink: 'bad', glyph: 'cross' };

function deficiencyCurves(moves: Followed<typeof learner>, { printedTest }: Variant): Curves {
  const { run } = moves;
  const curves = new Curves(run, 'deficiencies');
  const plotted = upTo(Math.min(CURVES, run.machine.shelfSize)).map((e) => ({ e, reach: 0, worst: 0 }));
  for (const { e } of plotted) {
    run.featured.add(e);
    curves.declare(e, { label: hyp(e), ink: e });
  }
  curves.declare('threshold', { label: 'threshold', ink: 'ink', stroke: 'dashed' });
  const lastExpanded: number[] = [];
  let threshold = -1;
  moves.on({
    test({ deficiencies, candidates, expanded }) {
      for (const drawn of plotted) {
        const { tested } = candidates[drawn.e];
        const { reach, worst } = tested;
        let deficiency = deficiencies.at(tested);
        // The repaired test reads all prefixes: the longest that has been compressed, and any that sets a record.
        const isRecord = !printedTest && worst > drawn.worst;
        if (isRecord) deficiency = worst;
        else if (!printedTest)
          deficiency = Math.max(deficiency, deficiencies.at(tested, Math.min(reach, deficiencies.horizon)));
        if (isRecord || reach > drawn.reach) curves.add(drawn.e, Math.min(deficiency, OFF_THE_CHART));
        drawn.reach = reach;
        drawn.worst = worst;
      }

      const s = run.stage;
      for (const { i } of expanded) lastExpanded[i] = s;
      const inPlay = candidates.find(({ i, isOut }) => !isOut && s - (lastExpanded[i] ?? 0) <= 3 * (i + 2));
      if (!inPlay || inPlay.i === threshold) return;
      threshold = inPlay.i;
      curves.add('threshold', threshold);
    },
    reject({ i }) {
      if (i < LANES) curves.mark(i, 'bad', 'cross', i < run.machine.shelfSize ? `${i} out` : '');
    },
  });
  return curves;
}

export function drawCharts(moves: Followed<typeof learner>, variant: Variant): void {
  const { run } = moves;
  const outputs = moves.outputs();
  const curves = deficiencyCurves(moves, variant);
  const lanes = new Lanes(run, 'firings');
  moves.flag('reject');
  moves.on({
    list({ i, index }) {
      const name = index < run.machine.shelfSize ? run.machine.name(index) : `program ${index}`;
      if (i < LANES) lanes.declare(i, { label: `${i}: ${name}`, ink: index });
    },
    reject({ i }) {
      if (i < LANES) lanes.tick(i, REJECTED);
    },
    firings({ expanded, fired, output }) {
      for (const candidate of expanded)
        if (candidate.i < LANES) lanes.tick(candidate.i, fired.includes(candidate) ? undefined : HELD);
      if (outputs.occurrences.count(output, run.stage + 1) === 3) run.flag();
    },
  });
  run.show(
    {
      title: 'Deficiency against its threshold',
      caption: 'Up to six measures. A cross rejects one copy. The threshold is the least in play.',
      view: cutOff(curves.view({ y: { label: 'deficiency, in bits', ...DRAWN } })),
    },
    {
      title: 'Who fires',
      caption:
        'A tick is an expansionary stage: coloured if the candidate fires, and pale if it fails the test.',
      view: lanes.view(),
    },
    {
      title: 'Index against time',
      caption: 'An index that keeps returning is a level line. All other padding moves on.',
      view: timeline(outputs, { most: 2 }),
    },
  );
}
