import { figureOf } from '../charts/export/figure';
import type { Entry } from '../core/run/entry';
import { goalOf } from '../core/run/limits';
import { presetOf } from '../core/run/scenario';
import { distributionsOf } from '../core/sweep/distributions';
import type { Trial } from '../core/sweep/grid';
import { outcomeOf } from '../core/sweep/outcome';
import { planOf } from '../core/sweep/plan';
import { csvOfRows, isCounted, omissionOf, worstOf } from '../core/sweep/rows';
import { permalinkOf, Sweep } from '../state/sweeping';
import { inBatch } from '../worker/batch';
import type { SweptRow } from '../state/sweeping';
import type { Crew } from '../worker/pool';
import { UsageError } from './errors';
import { scenarioOf } from './experiment';
import { placeAmong, WRITERS } from './figure';
import type { Format } from './figure';
import { accepted, SweepSchema } from './options';
import { blamed } from './own-entry';
import { open } from './source';
import type { Source, SweepOptions, SweepRow } from './types';

/** Code cannot be sent to a thread, so the caller's own entry is run here. A stop is heard between batches. */
const here = (entry: Entry): Crew => ({
  cores: 1,
  start: () => ({
    async perform(_kind, trials) {
      await new Promise((resolve) => setImmediate(resolve));
      return inBatch(trials, (trial: Trial) => {
        try {
          return outcomeOf(entry, trial);
        } catch (error) {
          throw blamed(error, `The entry “${entry.title}” went wrong`);
        }
      });
    },
    close() {},
  }),
});

/** Runs a scenario for each seed and each combination of the varied values, and gives what `limitlab sweep --json` prints. */
export async function sweep(source: Source, options: SweepOptions = {}): Promise<SweepRow[]> {
  const settings = accepted(SweepSchema, options, 'The options');
  const opened = await open(source, 'What to sweep');
  const { entry, place, own } = opened;
  const scenario = scenarioOf(opened, settings);
  const usual = presetOf(entry, scenario.preset).stages;
  const linked = goalOf(place, usual) === usual ? place.stages : goalOf(place, usual);
  const plan = planOf(entry, {
    trial: {
      ...scenario,
      stages: settings.stages ?? linked,
      budget: place.budget,
      scrutiny: settings.scrutiny ?? place.scrutiny,
    },
    seeds: settings.seeds,
    vary: Object.entries(settings.vary ?? {}),
  });
  if (place.versus) options.onNote?.('Only run A of this comparison is swept.');
  for (const note of plan.notes) options.onNote?.(note);
  const work = new Sweep(plan);
  // Packed while the workers are busy, and not on one core afterwards.
  const links = new Map<SweptRow, string>();
  options.onProgress?.(0, work.size);
  await work.run(own ? here(entry) : (await import('./threads')).threads, {
    workers: own ? 1 : settings.jobs,
    signal: settings.signal,
    onRow: own ? undefined : (row) => links.set(row, permalinkOf(row)),
    onProgress: () => options.onProgress?.(work.finished, work.size),
  });
  return work.rows.map((swept) => {
    const { trial: _trial, ...row } = swept;
    return { ...row, permalink: links.get(swept) ?? null };
  });
}

export const sweepCsv = async (rows: SweepRow[]): Promise<string> => [...csvOfRows(rows)].join('');

/** Which of a sweep's charts is meant. Throws if there is no such chart. */
export const sweepChart = (chart: number | string = 1): number =>
  placeAmong(distributionsOf([]), chart, 'sweep');

async function drawn(format: Format, rows: SweepRow[], chart?: number | string): Promise<string> {
  if (!rows.some(isCounted))
    throw new UsageError(`There is no run to draw. ${omissionOf(rows) ?? ''}`.trim());
  const { title, view } = distributionsOf(rows)[sweepChart(chart)];
  const permalink = worstOf(rows, 'mindChanges')!.permalink ?? '';
  return (await WRITERS[format]())(figureOf(view), { title, permalink });
}

/** One distribution of a sweep's rows, by its number or title. The file names the worst run. */
export const sweepSvg = (rows: SweepRow[], chart?: number | string): Promise<string> =>
  drawn('svg', rows, chart);

export const sweepTikz = (rows: SweepRow[], chart?: number | string): Promise<string> =>
  drawn('tikz', rows, chart);
