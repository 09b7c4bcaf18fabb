// Judging every conjecture of a stretch, or saying that there are too many.
import { grouped, plural } from '../../core/notation';
import type { Result } from '../../core/run/findings';
import { PeriodicSet } from '../../core/texts/periodic-set';
import type { Assessment } from '../../core/judge/assessment';
import { Dossier } from '../../core/judge/dossier';
import { cannotTell, judgedAt, outputAt } from '../../core/judge/evidence';
import type { Observer } from '../../core/trace/observer';
import type { Evidence } from '../../core/judge/evidence';
import { Hypothesis } from '../../core/judge/hypothesis';
import { tickOf, tickStart } from '../../core/judge/recurrence';
import { Representatives } from './representatives';
import type { Likeness } from './representatives';

/** One verdict picks up at most so many conjectures, however little of each is compared. Scrutiny multiplies it. */
const MOST_HANDLED = 2500;
/** So few are always judged: each place of theirs is compared once, however long the run. */
const FEW = 4;
/** Where there is no budget for all, so many of the newest are still tried at a few places. */
const SPOT_CHECKED = 8;

/** One test of single conjectures. */
export interface Test {
  /** With `tail`, a conjecture's table makes no difference to it. */
  concerns: 'whole' | 'tail';
  /** A verdict that is cheap. */
  outright(row: number): Assessment | undefined;
  spotCheck?(row: number): Assessment | undefined;
  cost(row: number): number;
  full(row: number): Assessment;
}

export interface Survey {
  /** The newest that fails; or else the newest that is open. */
  worst?: Assessment & { row: number };
  /** Set if the budget did not reach to all. */
  overrun?: boolean;
  /** How the newest fared. */
  newest?: Assessment;
  allSure: boolean;
}

function likenessAt(evidence: Evidence, concerns: Test['concerns'], row: number): Likeness {
  const { look, truth, background, outputs } = evidence;
  if (background.assess) return { key: look.observer.unpadded(outputs.indexAt(row)), rank: 0 };
  // A stand-in's number changes as the run goes on, so its output goes by its own.
  const own = look.observer.unpadded(outputs.indexAt(row));
  const hypothesis = new Hypothesis(look.observer, judgedAt(evidence, row));
  const { tail, end } = hypothesis;
  const key = !hypothesis.opening || (background.standIn && typeof tail === 'number') ? own : tail;
  if (concerns === 'tail') return { key: tail instanceof PeriodicSet ? tail.pattern.join() : key, rank: 0 };
  const copies = end === 0 || (truth.data.inOrder && new Dossier(truth, hypothesis).copied === end);
  return copies ? { key, rank: end } : { key: own, rank: 0 };
}

/**
 * Shorter copies of the data before the same program, the oldest first. If one is right, so is this row.
 * They stand at round rows, so that many share them: the last power of 16, and the start of the tick.
 */
export function eldersOf(evidence: Evidence, row: number): number[] {
  const { key, rank } = likenessAt(evidence, 'whole', row);
  const power = row < 16 ? 0 : 16 ** (row.toString(16).length - 1);
  return [power, tickStart(tickOf(row))].filter((elder) => {
    const likeness = likenessAt(evidence, 'whole', elder);
    return likeness.key === key && likeness.rank < rank;
  });
}

/** The rows of [from, to) that stand for all of them, the newest first. */
export function representatives(evidence: Evidence, concerns: Test['concerns'], from: number, to: number) {
  const { look, truth, outputs, background } = evidence;
  const known = look.judge.keep(truth, outputs, () => new Map<string, Representatives>());
  const key = `${concerns} ${Boolean(background.standIn)} ${Boolean(background.assess)}`;
  if (!known.has(key)) known.set(key, new Representatives());
  let last: Likeness;
  let lastRow = -2;
  return known.get(key)!.within(from, to, (row) => {
    if (lastRow !== row - 1 || outputs.indexAt(row) !== outputs.indexAt(row - 1))
      last = likenessAt(evidence, concerns, row);
    lastRow = row;
    return last;
  });
}

/** What one verdict has left to spend. */
export class Purse {
  private comparisons: number;
  private effort: number;
  private payments: number;
  private readonly observer: Observer;

  constructor({ budget, look }: Evidence) {
    this.observer = look.observer;
    this.payments = MOST_HANDLED * look.judge.scrutiny;
    [this.comparisons, this.effort] = [budget.comparisons, 2 * budget.slow];
  }

  /** How many more conjectures may be picked up. */
  get room(): number {
    return this.payments;
  }

  /** Returns whether it could be afforded. */
  pay(comparisons: number, effort = 0): boolean {
    this.payments -= Number(effort === 0);
    this.comparisons -= comparisons;
    this.effort -= effort;
    return this.payments >= 0 && this.comparisons >= 0 && this.effort >= 0 && !this.observer.isFull;
  }
}

/** The rows to judge, or if the purse does not cover them, the few to spot-check. None is walked, so a hopeless survey costs little. */
function priced(candidates: Iterable<number>, test: Test, purse: Purse) {
  const rows: number[] = [];
  for (const row of candidates) if (rows.push(row) > Math.max(purse.room, SPOT_CHECKED)) break;
  const isHopeless = rows.length > purse.room;
  const last = rows.findIndex(
    (row, i) =>
      !purse.pay(isHopeless && i >= SPOT_CHECKED ? Infinity : test.cost(row)) &&
      (i >= FEW || test.concerns === 'tail'),
  );
  return { rows: last < 0 ? rows : rows.slice(0, Math.min(last + 1, SPOT_CHECKED)), overrun: last >= 0 };
}

export function survey(
  evidence: Evidence,
  test: Test,
  from: number,
  to: number,
  purse = new Purse(evidence),
): Survey {
  const failing = (row: number, found: Assessment | undefined): Survey | undefined =>
    found?.is === 'wrong' ? { worst: { ...found, row }, allSure: false } : undefined;
  const atOnce = failing(to - 1, test.outright(to - 1));
  if (atOnce) return atOnce;

  const { rows, overrun } = priced(representatives(evidence, test.concerns, from, to), test, purse);
  const result: Survey = { overrun, allSure: true };
  for (const row of rows) {
    const found = test.outright(row) ?? (overrun ? test.spotCheck?.(row) : test.full(row));
    const failure = failing(row, found);
    if (failure) return failure;
    if (found?.is === 'open') result.worst ??= { ...found, row };
    result.newest ??= found;
    result.allSure &&= found?.sure === true;
    if (found?.effort && !purse.pay(0, found.effort) && rows.length > FEW)
      return { ...result, overrun: true };
  }
  return result;
}

/** The verdict, unless every conjecture of the second half has passed. */
export function objection(evidence: Evidence, { worst, overrun }: Survey): Result | undefined {
  if (worst) {
    const text = `${outputAt(evidence, worst.row)} ${worst.words}.`;
    return worst.is === 'wrong' ? { status: 'unsettled', text } : cannotTell(text, { harder: worst.harder });
  }
  return overrun ? tooMany(evidence) : undefined;
}

export const tooMany = ({ length, late, since }: Evidence): Result =>
  cannotTell(`The ${plural(length - late, 'conjecture')} ${since} are more than the judge’s budget covers.`, {
    harder: true,
  });

/** "All 40 conjectures since stage 40" */
export const allLate = ({ length, late, since }: Evidence): string =>
  `All ${grouped(length - late)} conjectures ${since}`;
