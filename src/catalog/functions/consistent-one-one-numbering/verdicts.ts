import type { FollowedOnText, Look } from '../../../kit/charts';
import { recurs } from '../../../kit/mathematics';
import {
  assess,
  cannotTell,
  CLASS_CONSISTENT,
  foreseen,
  holds,
  monitor,
  PARTIAL,
  unlessStalled,
  unsettled,
} from '../../../kit/verdicts';
import type { Assessment, Result } from '../../../kit/verdicts';
import { plural } from '../../../kit/words';
import { rowsAt, type ListedRows } from './charts';
import { alongOf, SIDE_TEXTS, type construction, type KeptRow, type NumberingPlan } from './construction';

const nameOf = ({ place }: KeptRow) => `$f_{${place}}$`;

/** Only rows of one guess can be twins. `isPartial` says that such rows may be among those that are not run. */
function oneOne(look: Look, rows: KeptRow[], leftOut: number, isPartial: boolean): Result {
  const hasEnded = ({ index, values }: KeptRow) => foreseen(look, index, values.length) === null;
  const pairs = rows.flatMap((row, i) =>
    rows
      .slice(0, i)
      .filter(({ a, values }) => a === row.a || values === row.values)
      .map((other) => [other, row]),
  );
  const twins = pairs.filter(([f, g]) => f.values === g.values);
  const names = (pair: KeptRow[]) => pair.map(nameOf).join(' and ');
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
function growth(look: Look, listed: ListedRows, row: KeptRow | undefined): Assessment {
  const { step, stage, trace } = look;
  const grew = (from: number, to: number) =>
    listed.changedAt(row!.place!, to > stage ? step : trace.firstStep(to) - 1) >= trace.firstStep(from);
  const size = plural(row?.values.length ?? 0, 'value');
  return row && (row.values.length > stage || recurs(stage + 1, grew))
    ? { is: 'right', words: `has the row ${nameOf(row)}, which has grown to ${size}` }
    : {
        is: 'open',
        words: `has a row of ${size}, which is behind the data. Give more stages, or more steps a stage`,
      };
}

const because = 'These rows assume that $M$ makes none.';

/** Every row that follows the target stops where M′ was inconsistent on it. */
const SLIPPED: Result = {
  status: 'unsettled',
  because,
  text: `No row gets past that slip. ${because}`,
};

export function giveVerdicts(
  moves: FollowedOnText<typeof construction>,
  listed: ListedRows,
  plan: NumberingPlan,
): void {
  const { run, source } = moves;
  const outputs = moves.outputs();
  const leftOut = moves.track({ request: (request) => request.leftOut });
  run.watch((look) => {
    const rows = rowsAt(listed, look);
    const missing = leftOut.at(look.step) ?? 0;
    const isPartial = plan.rows === 'as printed' && (missing > 0 || plan.shelf.length > SIDE_TEXTS);
    return rows.length > 0 ? { title: 'one-one', ...oneOne(look, rows, missing, isPartial) } : undefined;
  });
  // The set-up names the target as a member of the class.
  const assumes = run.check(outputs, source, [CLASS_CONSISTENT, PARTIAL], {
    of: 'M′',
    inClass: source.target && true,
  });
  function listing(look: Look, a: number): Assessment {
    const found = assess(look, source, a);
    const row = rowsAt(listed, look).find(
      (each) => each.a === a && each.along === alongOf(plan, a, source.shelved),
    );
    return found.is === 'right' ? growth(look, listed, row) : found;
  }
  const covers = monitor(PARTIAL, outputs, source, {
    title: 'the target is listed',
    assumes,
    assess: source.target && listing,
  });
  run.watch(unlessStalled(covers, (look) => (assumes[0](look)?.status === 'refuted' ? SLIPPED : undefined)));
}
