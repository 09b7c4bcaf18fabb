import type { Position } from '../core/trace/trace';
import { UsageError } from '../library/errors';
import { Experiment } from '../library/experiment';
import { isModulePath, placeIn } from '../library/source';
import type { Source } from '../library/types';
import { readFile } from '../state/formats';
import { readText, valueOrFile } from './arguments';
import { printAll, readable } from './output';

export interface Flags {
  preset?: string;
  text?: string;
  set?: string[];
  stages?: number;
  scrutiny?: number;
  versus?: string;
  json?: boolean;
  summary?: boolean;
  csv?: boolean;
  svg?: boolean;
  tikz?: boolean;
  chart?: string;
  at?: Position;
}

/** Only an argument can name a file of code. What a link or a scenario file says is looked up in the catalog. */
export async function sourceOf(argument: string): Promise<Source> {
  if (isModulePath(argument)) return (await import('./entry-file')).importEntry(argument);
  return /\.json$/i.test(argument) ? placeIn(readFile(readText(argument)), argument) : argument;
}

/** KEY=VALUE, or KEY=@FILE. */
export function assignment(flag: string, text: string): [key: string, value: string] {
  const [, key, value] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (!key) throw new UsageError(`${flag} ${text}: write KEY=VALUE.`);
  return [key, value];
}

export function valuesOf({ set = [], text }: Pick<Flags, 'set' | 'text'>): Record<string, string> {
  const changes = set
    .map((each) => assignment('--set', each))
    .map(([key, value]) => [key, valueOrFile(value)]);
  return { ...Object.fromEntries(changes), ...(text !== undefined && { text }) };
}

async function outputOf(experiment: Experiment, flags: Flags): Promise<Iterable<string>> {
  if (flags.csv) return experiment.csv();
  if (flags.json || flags.summary) return experiment.json(flags.summary);
  if (!flags.svg && !flags.tikz) return (await import('./summary')).summaryOf(experiment);
  if (experiment.session.state === 'failed') return [];
  const { figure } = await import('../library/figure');
  return [await figure(experiment, flags.svg ? 'svg' : 'tikz', flags)];
}

export async function printRun(argument: string, flags: Flags): Promise<void> {
  const { preset, stages, scrutiny, versus, svg, tikz, chart, at } = flags;
  if ((chart !== undefined || at) && !svg && !tikz)
    throw new UsageError(`${at ? '--at' : '--chart'} needs --svg or --tikz.`);
  const experiment = await Experiment.of(await sourceOf(argument), {
    preset,
    values: valuesOf(flags),
    stages,
    scrutiny: scrutiny || undefined,
    versus: versus ? await sourceOf(versus) : undefined,
    at,
  });
  for (const { key, choice, value } of experiment.unused)
    console.error(`limitlab: ${key} has no effect here. Add --set "${choice}=${value}".`);
  await printAll(await outputOf(experiment.finish(), flags));
  const { state } = experiment.session;
  if (state === 'paused' || state === 'ended') return;
  const formula = await readable();
  experiment.sound(formula);
  // These formats have no place for why the run stopped short.
  if (flags.csv || svg || tikz) console.error(experiment.note(formula));
}
