// The finished runs of a sweep, and what they come to.
import { greatest, groups, max, median, rollups } from 'd3-array';
import { csvLine } from '../csv';
import { grouped, plural } from '../notation';
import type { Outcome } from './outcome';

export interface Row extends Outcome {
  /** Null if the seeds were left as they are. */
  seed: number | null;
  /** Whether the seed was put into the run. If not, every seed gives this one. */
  seeded: boolean;
  /** The varied values, as typed. */
  values: Record<string, string>;
  /** Their names: a line as it stands, and a program by its file. */
  labels: Record<string, string>;
  /** The label of the learner, if that is varied. Charts and summaries group by it. */
  learner: string;
}

export type Measure = 'mindChanges' | 'lastChange';

export const LAST_CHANGE_CAVEAT =
  'A last change is only the last within the stages run: the learner may change its mind again.';

export const isComplete = ({ state }: Outcome): boolean => state === 'paused' || state === 'ended';

/** A run that stopped short would flatter its learner. */
export const isCounted = (row: Outcome): boolean => isComplete(row) && row.mindChanges !== null;

export const byLearner = <R extends Row>(rows: R[]): [learner: string, rows: R[]][] =>
  groups(rows, ({ learner }) => learner || 'the learner');

/** The first run with the most of that measure, and among those, of the other. */
export const worstOf = <R extends Row>(rows: R[], measure: Measure): R | undefined =>
  greatest(
    rows.filter(isCounted),
    (a, b) => a[measure]! - b[measure]! || a.lastChange! - b.lastChange! || a.mindChanges! - b.mindChanges!,
  );

/** As in "median 4, at most 9". */
export function spreadOf(rows: Row[], measure: Measure): string {
  const values = rows.filter(isCounted).map((row) => row[measure]!);
  return values.length === 0 ? 'none counted' : `median ${median(values)}, at most ${max(values)}`;
}

export const verdictTitles = (rows: Row[]): string[] => [
  ...new Set(rows.flatMap(({ verdicts }) => Object.keys(verdicts))),
];

/** As in "holds so far 90, refuted 10". */
export const tallyOf = (rows: Row[], title: string): string =>
  rollups(
    rows.filter(({ verdicts }) => Object.hasOwn(verdicts, title)),
    ({ length }) => length,
    ({ verdicts }) => verdicts[title],
  )
    .sort(([, a], [, b]) => b - a)
    .map(([status, count]) => `${status} ${grouped(count)}`)
    .join(', ');

/** What the charts and summaries leave out, if anything. */
export function omissionOf(rows: Row[]): string | undefined {
  const short = rows.filter((row) => !isComplete(row));
  if (short.length > 0)
    return `${grouped(short.length)} of ${plural(rows.length, 'run')} failed or stopped short, and the distributions leave them out. The first: ${short[0].message}`;
  return rows.every(isCounted)
    ? undefined
    : 'Where no learner outputs conjectures, there are no mind changes to count.';
}

export function* csvOfRows(rows: (Row & { permalink: string | null })[]): Generator<string> {
  const keys = Object.keys(rows[0]?.labels ?? {});
  const titles = verdictTitles(rows);
  const own = ['mindChanges', 'lastChange', 'stages', 'state', 'message'] as const;
  const heads = new Set<string>(['seed', ...own, 'permalink']);
  const head = (name: string, kind: string) => {
    const free = heads.has(name) ? `${name} (${kind})` : name;
    heads.add(free);
    return free;
  };
  yield csvLine([
    'seed',
    ...keys.map((key) => head(key, 'varied')),
    ...own,
    ...titles.map((title) => head(title, 'verdict')),
    'permalink',
  ]);
  for (const row of rows)
    yield csvLine([
      row.seed,
      ...keys.map((key) => row.labels[key]),
      ...own.map((key) => row[key]),
      ...titles.map((title) => row.verdicts[title]),
      row.permalink,
    ]);
}
