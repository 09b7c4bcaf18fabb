import { above, counts, grid } from '../../../kit/charts';
import type { FollowedOnText, GridCell, Lanes, LanesView, Tick, Viewer } from '../../../kit/charts';
import { countWhile, upTo } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { errorRaster } from '../lib/error-raster';
import { outputsOnText } from '../lib/errors';
import { OTHERS, shelfLanes } from '../lib/universal/shelf';
import type { learner } from './learner';
import { TEETH, type SharedWithCharts } from './verdicts';

const LANES = 7;
const SETS = 4;
const CONTRADICTS: Tick = { glyph: 'cross', ink: 'bad' };

/** The progress lanes, with the step that the learner has looked ahead to, and the part of the data that it copies. */
function progressLanes(lanes: Lanes, { decisions }: SharedWithCharts, shelfSize: number): Viewer {
  return (look) => {
    const decision = decisions.at(look.step);
    const chosen = decision && decision.first.e < shelfSize ? decision.first.e : OTHERS;
    const ids = [...new Set([...upTo(Math.min(shelfSize, LANES - 2)), chosen, OTHERS])];
    const view = lanes.view({ axis: 'step', only: () => ids })(look) as LanesView;
    const [now, ahead] = [look.stage + 1, decision?.first.step ?? 0];
    const data: LanesView['lanes'][number] = {
      label: 'data: σ, then τ',
      paint: { tone: 'ink' },
      ticks: [
        { x: 0, until: now, paint: { tone: 'grey' }, glyph: 'tick', pale: true },
        { x: 0, until: decision?.sigma.length ?? 0, paint: { tone: 'grey' }, glyph: 'tick' },
        { x: now, paint: { tone: 'ink' }, glyph: 'diamond' },
      ],
    };
    if (decision)
      view.lanes[ids.indexOf(chosen)]?.ticks.push({ x: ahead, paint: { tone: 'ink' }, glyph: 'ring' });
    return {
      ...view,
      x: { ...view.x, to: Math.max(10, now, ahead) },
      lanes: [...view.lanes, data],
      key: [
        { label: 'progress', tone: 'grey', glyph: 'tick' },
        { label: 'contradicts the data', tone: 'bad', glyph: 'cross' },
        { label: '|τ|', tone: 'ink', glyph: 'diamond' },
        { label: 'first progress from there', tone: 'ink', glyph: 'ring' },
      ],
    };
  };
}

/** Proposition 5: of the witnesses that are still left out, each next set takes every other one. Shown around the data. */
function comb({ targetSteps }: SharedWithCharts): Viewer {
  return (look) => {
    const steps = targetSteps(look, look.stage + 2 * TEETH ** 2);
    const latest = countWhile(steps.length, (k) => steps[k] <= look.stage + 1) - 1;
    const first = Math.max(0, latest - (latest % TEETH));
    const teeth = steps.slice(first, first + TEETH);
    const cellOf = (k: number, tooth: number): GridCell => {
      const isLeft = (sets: number) => (tooth + 1) % 2 ** sets === 0;
      return isLeft(k + 1) ? undefined : ['', 'accent', isLeft(k) ? 'solid' : 'tint'];
    };
    return grid(look, {
      rowAxis: 'tₖ =',
      columns: teeth.map((step, i) => ({ label: String(step), marked: first + i === latest })),
      rows: upTo(SETS).map((k) => ({
        label: k === 0 ? 'Sₙ' : `Sₙ₊${subscript(k)}`,
        note: `${2 ** (k + 1) - 1}/${2 ** (k + 1)}`,
        cells: teeth.map((_, tooth) => cellOf(k, tooth)),
      })),
      key:
        teeth.length === 0
          ? [{ label: 'no step of the target is known here', tone: 'grey' }]
          : [
              { label: 'gained', tone: 'accent', glyph: 'box' },
              { label: 'pale: kept', tone: 'accent' },
              { label: 'blank: left out', tone: 'grey' },
            ],
    });
  };
}

export function drawCharts(moves: FollowedOnText<typeof learner>, shared: SharedWithCharts): void {
  const { run } = moves;
  const { shelfSize } = run.machine;
  const { standIn, witness, decisionAt } = shared;
  const subject = { ...outputsOnText(moves), standIn };
  const lanes = shelfLanes(moves);
  moves.on({
    revealed({ step, e, x, progress }) {
      if (x <= progress) lanes.tick(e < shelfSize ? e : OTHERS, x < progress ? undefined : CONTRADICTS, step);
    },
  });
  moves.flagMindChanges();
  const errors = errorRaster(subject, {
    rows: 11,
    columns: 70,
    ahead: 16,
    changes: true,
    witness,
    copied: (row) => decisionAt(row).sigma.length,
  });
  run.show(
    {
      title: 'Progress, and each new guess’s errors',
      caption: 'While the target sleeps a rival leads. Its errors fall between two of the target’s steps.',
      view: above(['', progressLanes(lanes, shared, shelfSize), 4], ['', errors, 5]),
    },
    {
      title: 'How often each guess is output',
      caption: 'The longest bar need not be the one that recurs.',
      view: counts(subject.outputs, { most: 5 }),
    },
    {
      title: 'Proposition 5: sharing out the steps tₖ',
      caption:
        'Guess n must be right on Sₙ. Each set takes half of the tₖ that are left, so infinitely many always remain.',
      view: comb(shared),
    },
  );
}
