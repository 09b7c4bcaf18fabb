import { grouped, plural } from '../core/notation';
import {
  byLearner,
  csvOfRows,
  isCounted,
  LAST_CHANGE_CAVEAT,
  omissionOf,
  spreadOf,
  tallyOf,
  verdictTitles,
  worstOf,
} from '../core/sweep/rows';
import type { Given } from '../core/sweep/variants';
import { UsageError } from '../library/errors';
import { sweep, sweepChart, sweepSvg, sweepTikz } from '../library/sweep';
import type { SweepRow } from '../library/types';
import { readText } from './arguments';
import { printAll } from './output';
import { assignment, sourceOf, valuesOf } from './run';
import type { Flags as RunFlags } from './run';

interface Flags extends RunFlags {
  seeds?: string;
  vary?: string[];
  jobs?: number;
}

/** As a shell reports a program that Ctrl-C has ended. */
const INTERRUPTED = 130;

function variedBy(flags: string[]): Record<string, Given[]> {
  const vary = new Map<string, Given[]>();
  for (const [key, value] of flags.map((each) => assignment('--vary', each))) {
    const name = value.slice(1);
    vary.set(key, [...(vary.get(key) ?? []), value.startsWith('@') ? { name, text: readText(name) } : value]);
  }
  return Object.fromEntries(vary);
}

function* jsonOf(rows: SweepRow[]): Generator<string> {
  yield '[';
  for (const [i, row] of rows.entries()) yield `${i > 0 ? ',\n' : ''}${JSON.stringify(row)}`;
  yield ']\n';
}

function* summaryOf(all: SweepRow[]): Generator<string> {
  for (const [learner, rows] of byLearner(all)) {
    yield `${learner}: ${plural(rows.length, 'run')}\n`;
    const worst = worstOf(rows, 'mindChanges');
    if (worst)
      yield `  mind changes: ${spreadOf(rows, 'mindChanges')}\n  last change: ${spreadOf(rows, 'lastChange')}\n`;
    for (const title of verdictTitles(rows)) yield `  ${title}: ${tallyOf(rows, title)}\n`;
    if (worst?.permalink) yield `  worst run: ${worst.permalink}\n`;
    yield '\n';
  }
  if (all.some(isCounted)) yield `${LAST_CHANGE_CAVEAT}\n`;
}

async function outputOf(rows: SweepRow[], { json, csv, svg, tikz, chart }: Flags): Promise<Iterable<string>> {
  if (json) return jsonOf(rows);
  if (csv) return csvOfRows(rows);
  return svg || tikz ? [await (svg ? sweepSvg : sweepTikz)(rows, chart)] : summaryOf(rows);
}

export async function printSweep(argument: string, flags: Flags): Promise<void> {
  const { preset, stages, scrutiny, seeds, vary = [], jobs, svg, tikz, chart } = flags;
  if (chart !== undefined && !svg && !tikz) throw new UsageError('--chart needs --svg or --tikz.');
  if (seeds === undefined && vary.length === 0)
    throw new UsageError('Give --seeds A..B, or --vary KEY=VALUE.');
  // Refused now, and not after the runs.
  sweepChart(chart);
  const say = (note: string) => console.error(`limitlab: ${note}`);
  const showProgress = (line: string) => process.stderr.isTTY && process.stderr.write(`\r${line}\x1b[K`);
  const stop = new AbortController();
  const interrupt = () => stop.abort();
  let [size, shownAt] = [0, 0];
  const rows = await sweep(await sourceOf(argument), {
    preset,
    values: valuesOf(flags),
    stages,
    scrutiny: scrutiny || undefined,
    seeds,
    vary: variedBy(vary),
    jobs,
    signal: stop.signal,
    onNote: say,
    onProgress(finished, total) {
      if (finished === 0) process.once('SIGINT', interrupt);
      size = total;
      if (performance.now() < shownAt + 100) return;
      shownAt = performance.now();
      showProgress(`${grouped(finished)} of ${plural(total, 'run')}`);
    },
  });
  process.off('SIGINT', interrupt);
  showProgress('');
  if (rows.length < size) {
    say(`Stopped after ${grouped(rows.length)} of ${plural(size, 'run')}.`);
    process.exitCode = INTERRUPTED;
  }
  await printAll(await outputOf(rows, flags));
  const omission = omissionOf(rows);
  if (omission) say(omission);
}
