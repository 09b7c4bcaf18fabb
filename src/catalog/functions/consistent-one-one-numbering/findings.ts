import type { Conjectures } from '../../../core/channels/conjectures';
import { cannotTell } from '../../../core/judge/evidence';
import { recurs } from '../../../core/judge/recurrence';
import { grouped, plural } from '../../../core/notation';
import { holds, STATUS_WORDS, unsettled } from '../../../core/run/findings';
import type { Monitor, Result } from '../../../core/run/findings';
import type { History } from '../../../core/trace/history';
import type { Look } from '../../../core/trace/look';
import { hyp, plain } from '../../../core/trace/rich-text';
import { foreseen } from '../awaited';
import type { Row } from './numbering';

/** The listed rows, by their place in the numbering. */
export type Listing = History<number, Row>;

export const rowsAt = (listing: Listing, { step }: Look): Row[] =>
  listing.keys(step).map((place) => listing.get(place, step)!);

const nameOf = ({ place }: Row) => `$f_{${place}}$`;

/** Only rows of one guess can be twins. `isPartial` says that such rows may be among those that are not run. */
export function oneOne(look: Look, rows: Row[], leftOut: number, isPartial: boolean): Result {
  const hasEnded = ({ index, values }: Row) => foreseen(look, index, values.length) === null;
  const pairs = rows.flatMap((row, i) =>
    rows
      .slice(0, i)
      .filter(({ a, values }) => a === row.a || values === row.values)
      .map((other) => [other, row]),
  );
  const twins = pairs.filter(([f, g]) => f.values === g.values);
  const names = (pair: Row[]) => pair.map(nameOf).join(' and ');
  const closed = twins.find((pair) => pair.every(hasEnded));
  if (closed)
    return {
      status: 'refuted',
      text: `${names(closed)} are the same finite function, and neither can grow.`,
    };
  if (twins.length > 0) return unsettled(`${names(twins[0])} are the same so far.`);
  const nested = pairs.find(([f, g]) => !hasEnded(f.values.length < g.values.length ? f : g));
  if (nested) return cannotTell(`${names(nested)} agree as far as both go, and the shorter may still grow.`);
  const compared = `${plural(rows.length, 'row')} compared: no two are the same.`;
  if (isPartial)
    return cannotTell(`${compared} But not every row is run, and a twin may be among the others.`);
  return holds(
    leftOut > 0 ? `${compared} For ${plural(leftOut, 'guess', 'guesses')} no row is run.` : compared,
  );
}

/** Whether the row of the recurring guess grows into the target. `along` is the target's index, as printed. */
export function covering(
  look: Look,
  listing: Listing,
  outputs: Conjectures,
  premises: Monitor[],
  along: number | undefined,
): Result {
  const doubts = premises
    .flatMap((premise) => premise(look) ?? [])
    .filter(({ status }) => status !== 'holds');
  const broken = doubts.find(({ status }) => status !== 'unknown') ?? doubts[0];
  if (broken) {
    const because = `The theorem assumes “${plain(broken.title)}”, and that stands at “${STATUS_WORDS[broken.status]}”.`;
    return { status: broken.status === 'unknown' ? 'unknown' : 'unsettled', because, text: because };
  }
  const { step, stage, trace } = look;
  const [a] = outputs.recurring(outputs.outputs.lengthAt(step));
  const row = rowsAt(listing, look).find((each) => each.a === a && each.along === (along ?? a));
  const grew = (from: number, to: number) =>
    listing.changedAt(row!.place!, to > stage ? step : trace.firstStep(to) - 1) >= trace.firstStep(from);
  if (row && recurs(stage + 1, grew))
    return holds(
      `${nameOf(row)}, the row of ${hyp(a!)}, keeps growing, and has ${plural(row.values.length, 'value')}.`,
    );
  return cannotTell(
    `The row of ${hyp(a!)} has ${plural(row?.values.length ?? 0, 'value')} after ${grouped(stage + 1)} data, and has not kept growing so far. It needs more stages, or more steps a stage.`,
    { until: 2 * stage },
  );
}
