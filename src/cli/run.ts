import { loadEntry } from '../catalog';
import { grouped, plural } from '../core/notation';
import { Comparison } from '../core/run/comparison';
import type { Difference } from '../core/run/comparison';
import { csvOf, reportOf } from '../core/run/report';
import { presetOf, presetValues } from '../core/run/scenario';
import { Session } from '../core/run/session';
import { asPlainText } from '../core/trace/rich-text';
import { readFile } from '../state/formats';
import type { Place } from '../state/formats';
import { fragmentOf, routeOf } from '../state/permalink';
import { readText, UsageError, valueOrFile } from './arguments';
import { inUnicode } from './formula';
import { printAll } from './output';

export interface RunOptions {
  preset?: string;
  text?: string;
  set?: string[];
  stages?: number;
  scrutiny?: number;
  versus?: string;
  json?: boolean;
  summary?: boolean;
  csv?: boolean;
}

function placeOf(source: string): Place {
  const stored = /\.json$/i.test(source) ? readFile(readText(source)) : routeOf(source);
  if ('place' in stored) return stored.place;
  throw new UsageError(
    `${source.slice(0, 80)} is not one scenario. Give an entry's id, its permalink or a scenario file.`,
  );
}

/** KEY=VALUE, or KEY=@FILE. */
function assignment(text: string): [string, string] {
  const [, key, value] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (!key) throw new UsageError(`--set ${text}: write KEY=VALUE.`);
  return [key.toLowerCase(), valueOrFile(value)];
}

/** One long list at a time, since a whole trace may be longer than a string can be. */
function* jsonOf(report: object): Generator<string> {
  let separator = '{';
  for (const [key, value] of Object.entries(report)) {
    yield `${separator}${JSON.stringify(key)}:${JSON.stringify(value)}`;
    separator = ',';
  }
  yield '}\n';
}

interface Said {
  title: string;
  status: string;
  text: string;
  permalink?: string;
  harder?: boolean;
  until?: number;
}

function* summaryOf(
  title: string,
  permalink: string,
  report: Omit<ReturnType<typeof reportOf>, 'findings'> & { findings: Said[]; differences?: Difference[] },
): Generator<string> {
  yield `${title} (${report.preset}): ${plural(report.stages, 'stage')}\n`;
  if (report.message) yield `${report.message}\n`;
  yield `\npredicted: ${report.prediction}\n`;
  for (const { title: topic, status, text, permalink: link, harder, until } of report.findings) {
    const more = harder
      ? 'Raise --scrutiny to look harder.'
      : until !== undefined && `Try --stages ${until + 1}.`;
    yield `${topic}, ${status}: ${[text, link, more].filter(Boolean).join(' ')}\n`;
  }
  for (const { what, stage, shown } of report.differences ?? []) {
    const both = shown.join(' against ');
    // An ending quotes a run's message, with its TeX.
    const said = what === 'ending' ? both.replace(/\$([^$]+)\$/g, (_, tex) => inUnicode(tex)) : both;
    yield `first different ${what}: stage ${stage}${shown[0] ? `, ${said}` : ''}\n`;
  }
  const frequent = Object.entries(report.hypotheses)
    .filter(([, { count }]) => count > 0)
    .sort(([, a], [, b]) => b.count - a.count);
  if (frequent.length > 0) yield '\nMost often output so far:\n';
  for (const [index, { name, count }] of frequent.slice(0, 10))
    yield `${grouped(count).padStart(10)} ×  ${index} = ${name}\n`;
  yield `\n${permalink}\n`;
}

export async function run(source: string, options: RunOptions): Promise<void> {
  const given = placeOf(source);
  if (options.versus) given.versus = placeOf(options.versus);
  const entry = await loadEntry(given.entry);
  const preset = presetOf(entry, options.preset ?? given.preset);
  const typed = {
    ...given.values,
    ...Object.fromEntries((options.set ?? []).map(assignment)),
    ...(options.text !== undefined && { text: options.text }),
  };
  const initial = presetValues(entry, preset);
  const values = Object.fromEntries(Object.entries(typed).filter(([key, value]) => initial[key] !== value));
  const scenario = {
    entry: given.entry,
    preset: preset === entry.presets[0] ? undefined : preset.name,
    values,
  };
  const scrutiny = options.scrutiny || given.scrutiny;
  const session = new Session(entry, scenario).extend({ ...given, scrutiny });
  for (const key of Object.keys(values)) {
    const { when } = entry.parameters[key];
    if (values[key] !== given.values?.[key] && when && !when.is.includes(session.values[when.key] as string))
      console.error(`limitlab: ${key} has no effect here. Add --set "${when.key}=${when.is[0]}".`);
  }
  session.finish(options.stages);

  const comparison =
    given.versus &&
    new Comparison([
      session,
      new Session(await loadEntry(given.versus.entry), given.versus).extend({ ...given, scrutiny }),
    ]);
  while (comparison?.unfinished) comparison.work();

  const stages = session.state === 'paused' && session.goal !== preset.stages ? session.goal : undefined;
  const permalink = fragmentOf({ page: 'entry', place: { ...given, ...scenario, stages, scrutiny } });
  const summary = options.summary || !options.json;
  const report = (formula?: typeof inUnicode) => {
    const own = reportOf(session, summary, formula);
    const findings = own.findings.map(({ link, ...finding }) => ({
      ...finding,
      permalink: link && fragmentOf({ page: 'entry', place: link }),
    }));
    return { ...own, findings, ...comparison?.report(summary) };
  };
  if (options.csv) await printAll(csvOf(session, comparison?.sessions[1]));
  else if (options.json || options.summary)
    await printAll(jsonOf({ construction: given.entry, permalink, ...report() }));
  else await printAll(summaryOf(entry.title, permalink, report(inUnicode)));
  const note = asPlainText(session.message, (index) => session.look().title(index), inUnicode);
  if (session.state === 'failed') throw new UsageError(note);
  if (options.csv && session.state !== 'paused' && session.state !== 'ended') console.error(note);
}
