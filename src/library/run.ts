import { Experiment } from './experiment';
import type { Settings } from './experiment';
import { figure } from './figure';
import type { Format } from './figure';
import { accepted, ChartSchema, OptionsSchema, RunSchema } from './options';
import type { ChartOptions, Options, Report, RunOptions, Source, Summary } from './types';

const finished = async (source: Source, settings: Settings) =>
  (await Experiment.of(source, settings)).finish().sound();

/** Runs a scenario, and gives what `limitlab run --json` prints. */
export function run(source: Source, options?: RunOptions & { summary?: false }): Promise<Report>;
export function run(source: Source, options: RunOptions): Promise<Summary>;
export async function run(source: Source, options: RunOptions = {}): Promise<Summary> {
  const settings = accepted(RunSchema, options, 'The options');
  return (await finished(source, settings)).report(settings.summary);
}

/** A run as CSV, with a row for each step. */
export async function csv(source: Source, options: Options = {}): Promise<string> {
  return [...(await finished(source, accepted(OptionsSchema, options, 'The options'))).csv()].join('');
}

async function drawn(format: Format, source: Source, options: ChartOptions): Promise<string> {
  const settings = accepted(ChartSchema, options, 'The options');
  return figure(await finished(source, settings), format, settings);
}

/** A chart at one step, as a self-contained SVG file. */
export const svg = (source: Source, options: ChartOptions = {}): Promise<string> =>
  drawn('svg', source, options);

/** A chart at one step, as a document for pdflatex with one `tikzpicture`. */
export const tikz = (source: Source, options: ChartOptions = {}): Promise<string> =>
  drawn('tikz', source, options);
