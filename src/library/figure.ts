import { figureOf } from '../charts/export/figure';
import { plural, slug } from '../core/notation';
import { passagesOf } from '../core/run/argument';
import { exhibitOf } from '../core/run/exhibit';
import { frameOf, stepToHide } from '../core/run/frame';
import type { Frame } from '../core/run/frame';
import type { Session } from '../core/run/session';
import type { Position } from '../core/trace/trace';
import { UsageError } from './errors';
import type { Experiment } from './experiment';

/** Loaded when asked for, since the SVG writer brings React with it. */
export const WRITERS = {
  svg: async () => (await import('../charts/export/svg')).svgOf,
  tikz: async () => (await import('../charts/export/tikz')).tikzOf,
};

export type Format = keyof typeof WRITERS;

export function placeAmong(charts: { title: string }[], wanted: number | string, owner = 'run'): number {
  const i =
    typeof wanted === 'number' || /^\d+$/.test(wanted)
      ? Number(wanted) - 1
      : charts.findIndex(({ title }) => slug(title) === slug(wanted));
  if (charts[i]) return i;
  const all = charts.map(({ title }, k) => `${k + 1}. ${title}`).join('; ');
  throw new UsageError(`There is no chart “${wanted}”. This ${owner} has: ${all || 'none'}.`);
}

/** A link's cursor stops at the end of the run, as in the app. A step that was asked for has to exist. */
function checkReached({ session: { run } }: Experiment, { stage, line }: Position): void {
  const last = run.stageOf(run.length - 1);
  if (stage > last) throw new UsageError(`There is no stage ${stage} to draw: the run's last is ${last}.`);
  const steps = run.firstStep(stage + 1) - run.firstStep(stage);
  if (line !== undefined && line >= steps)
    throw new UsageError(
      `There is no line ${line} in stage ${stage}: it has ${plural(steps, 'line')}, from 0.`,
    );
}

function stepOfClaim(session: Session, claim = ''): number | undefined {
  const { argument, proof } = session.entry;
  const [id] = claim.split('.');
  return argument && Object.hasOwn({ ...passagesOf(argument), ...proof }, id)
    ? exhibitOf(session, id)?.step
    : undefined;
}

function frameAtCursor({ session, comparison, place: { at, ask, claim } }: Experiment): Frame {
  const { run } = session;
  const step = at ? run.stepAt(at) : (stepOfClaim(session, claim) ?? run.length - 1);
  const hidden = ask ? (stepToHide(run, run.firstStep(run.stageOf(step)) - 1, step) ?? step) : undefined;
  const frame = frameOf(session, hidden ?? step, ask);
  return comparison?.widen(frame) ?? frame;
}

/** A chart of a finished experiment, as the app exports it. */
export async function figure(
  experiment: Experiment,
  format: Format,
  wanted: { chart?: number | string; at?: Position },
): Promise<string> {
  if (experiment.session.run.length === 0) throw new UsageError('The run has no step to draw.');
  if (wanted.at) checkReached(experiment, wanted.at);
  const write = await WRITERS[format]();
  return experiment.guarded(() => {
    const { charts, position } = frameAtCursor(experiment);
    const linked = experiment.place.chart ?? 0;
    const chart = placeAmong(charts, wanted.chart ?? (linked < charts.length ? linked + 1 : 1));
    const view = {
      at: position,
      claim: undefined,
      read: undefined,
      chart,
      exercise: undefined,
      answer: undefined,
      inspect: undefined,
    };
    const { title, view: drawing } = charts[chart];
    return write(figureOf(drawing), { title, permalink: experiment.permalink(view) ?? '' });
  });
}
