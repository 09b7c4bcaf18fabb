import type { History, Look } from '../../../kit/charts';
import { recurs } from '../../../kit/mathematics';
import { cannotTell, foreseen, holds, unsettled, type Assessment, type Result } from '../../../kit/verdicts';
import { plural } from '../../../kit/words';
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

/** Whether the row grows into its program: it is ahead of the data, or keeps growing. It is undefined while it has no value. */
export function growth(look: Look, listing: Listing, row: Row | undefined): Assessment {
  const { step, stage, trace } = look;
  const grew = (from: number, to: number) =>
    listing.changedAt(row!.place!, to > stage ? step : trace.firstStep(to) - 1) >= trace.firstStep(from);
  const size = plural(row?.values.length ?? 0, 'value');
  return row && (row.values.length > stage || recurs(stage + 1, grew))
    ? { is: 'right', words: `has the row ${nameOf(row)}, which has grown to ${size}` }
    : {
        is: 'open',
        words: `has a row of ${size}, which is behind the data. Give more stages, or more steps a stage`,
      };
}

const because = 'The theorem assumes that $M$ makes none.';

/** Every row that follows the target stops where M′ was inconsistent on it. */
export const SLIPPED: Result = {
  status: 'unsettled',
  because,
  text: `No row gets past that slip. ${because}`,
};
