import { titleOf } from '../core/machine/provisional';
import { grouped, plural } from '../core/notation';
import type { Experiment } from '../library/experiment';
import { inUnicode } from './formula';

const LAST_PRINTED = 10;

/** A terminal would obey a control character. */
const inert = (text: string) => text.replace(/[^\P{Cc}\t]/gu, '\uFFFD');

function* printedIn({ session: { run } }: Experiment): Generator<string> {
  const { lines, earlier } = run.console.view(run.length, LAST_PRINTED);
  if (lines.length > 0)
    yield earlier > 0 ? '\nPrinted last, by stage (--json has more):\n' : '\nPrinted, by stage:\n';
  for (const line of lines) {
    const text =
      'dropped' in line
        ? `(${plural(line.dropped, 'line')} dropped)`
        : `${inert(line.text)}${line.cut ? ` (${plural(line.cut, 'more character')} dropped)` : ''}`;
    yield `${grouped(line.stage).padStart(10)}    ${text}\n`;
  }
}

/** A run in a few lines, for a reader. */
export function* summaryOf(experiment: Experiment): Generator<string> {
  const { title } = experiment.session.entry;
  const report = experiment.report(true, inUnicode);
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
    yield `${grouped(count).padStart(10)} ×  ${titleOf(Number(index), name)}\n`;
  yield* printedIn(experiment);
  if (report.permalink) yield `\n${report.permalink}\n`;
}
