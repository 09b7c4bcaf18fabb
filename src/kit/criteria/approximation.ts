// FinApprox, WeakApprox and Approx: on which places the conjectures come to be right. None is ever refuted.
import { range } from 'd3-array';
import { grouped, plural } from '../../core/notation';
import { holds, unsettled } from '../../core/run/findings';
import type { Result } from '../../core/run/findings';
import type { PeriodicSet } from '../../core/texts/periodic-set';
import type { Answer } from '../../core/trace/observer';
import { plain } from '../../core/trace/rich-text';
import { almostAll } from './almost-all';
import { coverageOf } from '../../core/judge/assessment';
import { QUICK } from '../../core/judge/budget';
import { behaviourallyCorrect } from './convergence';
import { AHEAD } from '../../core/judge/dossier';
import { errorsAt, errorsBeyond, reachAt, readAt, walkCost } from './errors';
import type { Errors } from './errors';
import { cannotTell, dossierAt, outputAt, shared } from '../../core/judge/evidence';
import type { Evidence, Witness } from '../../core/judge/evidence';
import type { Hypothesis } from '../../core/judge/hypothesis';
import { hurried, lapsesOf, SAMPLED } from './lapses';
import type { Lapses } from './lapses';
import { tickOf, tickStart } from '../../core/judge/recurrence';
import { allLate, representatives } from './survey';
import type { Test } from './survey';
import type { Mark } from '../../core/judge/truth';

/** The columns between so many of the first error's last positions show how it treats those that it passes. */
const POSITIONS = 3;

const sinceRow = ({ outputs }: Evidence, row: number) => `since stage ${grouped(outputs.stageAt(row))}`;

/** Every column clears just if the first wrong one moves off for good. That is the rule for a duel's progress. */
function pointwise(evidence: Evidence, { course, lapse, sampled }: Lapses): Result {
  const { look, length } = evidence;
  const wrong = () => `${outputAt(evidence, lapse.row)} is wrong at ${grouped(lapse.x)}`;
  if (course.is === 'stuck' && lapse.is === 'wrong') return unsettled(`${wrong()}, a recurring error.`);
  if (sampled)
    return cannotTell(
      `The ${plural(length, 'conjecture')} are more than the judge’s budget covers. In a sample, no error below ${SAMPLED} keeps recurring.`,
      { harder: true },
    );
  const since = sinceRow(evidence, tickStart(course.since));
  if (lapse.is === 'none') return holds(`No conjecture ${since} shows an error.`);
  if (course.is === 'rising')
    return holds(`The first error moves off: none is seen below ${grouped(lapse.x)} ${since}.`);
  return lapse.is === 'unseen'
    ? cannotTell(`${outputAt(evidence, lapse.row)} is not seen to be right at ${grouped(lapse.x)}.`, {
        harder: true,
      })
    : cannotTell(`${wrong()}. It is too early to tell whether that column clears.`, {
        until: 2 * look.stage,
      });
}

export const finApprox = (evidence: Evidence): Result => pointwise(evidence, lapsesOf(evidence));

/** The first that passes among the places from `from` to `to`, and then among the later data: those of a sparse set lie beyond any walk. */
function findColumn(evidence: Evidence, from: number, to: number, passes: (x: number) => boolean) {
  const { truth, length } = evidence;
  for (let x = from; x < to; x++) if (passes(x)) return x;
  for (let position = 0, read = readAt(evidence, length - 1); position < read; position++) {
    const x = truth.data.placeAt(position);
    if (x >= to && passes(x)) return x;
  }
  return undefined;
}

/** Single columns, held against all the conjectures from one row on. */
class Columns {
  /** The first column that was not clear only for want of an answer. */
  silent: number | undefined;
  private readonly hypotheses: Hypothesis[] = [];
  private effort = 0;
  private fruitless = 0;
  /** The conjecture that spoilt the last column is the likeliest to spoil the next. */
  private suspect = 0;

  constructor(
    private readonly evidence: Evidence,
    row: number,
  ) {
    for (const each of representatives(evidence, 'whole', row, evidence.length))
      this.hypotheses.push(dossierAt(evidence, each).hypothesis);
  }

  isClear(x: number): boolean {
    const { look, truth, budget } = this.evidence;
    const { hypotheses, suspect } = this;
    if (this.effort > budget.slow) return false;
    const limit = () => (this.fruitless < budget.fruitless ? budget.place : QUICK);
    const theirs = truth.theirs(look.observer, x, limit());
    if (theirs.answer === undefined) this.fruitless += theirs.effort;
    this.effort += theirs.effort;
    let clear = true;
    for (let i = 0; i < hypotheses.length && clear; i++) {
      this.suspect = (suspect + i) % hypotheses.length;
      const mine = truth.mine(look.observer, hypotheses[this.suspect], x, limit());
      this.effort += 1 + mine.effort;
      if (mine.answer === undefined) this.fruitless += mine.effort;
      const mark = truth.mark(mine.answer, theirs.answer);
      clear = mark === 'right' || mark === 'quiet';
      if (!clear && mark !== 'wrong') this.silent ??= x;
    }
    return clear;
  }

  /** The verdict where no clear column was found, if that may be for want of budget. */
  doubt(opening: string): Result | undefined {
    if (this.effort > this.evidence.budget.slow)
      return cannotTell('The judge’s budget ran out in the search for clear columns.', { harder: true });
    return this.silent === undefined
      ? undefined
      : cannotTell(`${opening}: an answer is missing at ${grouped(this.silent)}.`, { harder: true });
  }
}

function rightOn(evidence: Evidence, witness: Witness): Result {
  const { look, truth, late, length, since } = evidence;
  const { window, due } = coverageOf(look, truth, length, false);
  const [name, hurry] = [plain(witness.name), hurried(evidence)];
  const answers: boolean[] = [];
  const claimed = (x: number) => (answers[x] ??= witness.has(x, look));
  const tails = new Map<PeriodicSet, number[]>();
  /** The errors of an exact tail that lie in the witness. Many conjectures share one. */
  function inTail(errors: PeriodicSet): number[] {
    if (tails.has(errors)) return tails.get(errors)!;
    const found: number[] = [];
    for (let x = errors.least; x !== undefined && x < window; x = errors.leastFrom(x + 1))
      if (claimed(x)) found.push(x);
    tails.set(errors, found);
    return found;
  }
  let members: { x: number; theirs: Answer }[] | undefined;
  let unanswered: typeof members;
  /**
   * A table before an exact tail costs nothing to read, so a target that is slow is asked about the witness alone.
   * This gives the first error there, unless a quick try leaves some member open.
   */
  function onWitness(hypothesis: Hypothesis): Errors | undefined {
    members ??= (witness.among?.(window, look) ?? range(window))
      .filter((x) => x < window && claimed(x))
      .map((x) => ({ x, theirs: truth.theirs(look.observer, x, QUICK).answer }));
    unanswered ??= members.filter(({ theirs }) => theirs === undefined);
    const first = (places: typeof members, mark: Mark) =>
      places!.find(({ x, theirs }) => truth.mark(hypothesis.known(x), theirs) === mark);
    if (first(unanswered, 'unconfirmed')) return undefined;
    const error = first(members, 'wrong');
    return { wrong: error ? [error.x] : [], unseen: [], effort: 0 };
  }
  const test: Test = {
    concerns: 'whole',
    outright: () => undefined,
    cost: (row) => walkCost(evidence, row, window),
    full(row) {
      const { hypothesis } = dossierAt(evidence, row);
      const later = truth.errorsOfTail(hypothesis);
      const quick = hypothesis.isKnown && !truth.exact ? onWitness(hypothesis) : undefined;
      const { wrong, unseen, effort } =
        quick ?? errorsAt(evidence, row, later ? Math.min(window, hypothesis.end) : window);
      const x =
        wrong.find(claimed) ??
        (later && inTail(later).find((y) => y >= hypothesis.end)) ??
        errorsBeyond(hurry, row, window).find(claimed);
      if (x !== undefined) return { is: 'wrong', words: `is wrong at ${grouped(x)}, in ${name}` };
      const y = unseen.find(claimed);
      return y !== undefined && y < due
        ? { is: 'open', effort, harder: true, words: `is not seen to be right at ${grouped(y)}, in ${name}` }
        : { is: 'right', effort, words: '' };
    },
  };
  return almostAll(evidence, test, () => {
    // To be right on what it has been shown says nothing for a learner.
    const [from, columns] = [reachAt(evidence, late), new Columns(evidence, late)];
    const fresh = findColumn(evidence, from, from + 4 * (length + AHEAD), claimed);
    if (fresh === undefined)
      return cannotTell(`No member of ${name} is known from ${grouped(from)} on, near the data.`, {
        until: 2 * look.stage,
      });
    if (columns.isClear(fresh))
      return holds(
        `Columns keep clearing. ${allLate(evidence)} are right on ${name} below ${grouped(window)}.`,
      );
    return (
      columns.doubt(`Not all conjectures ${since} are seen to be right on ${name}`) ??
      unsettled(`Column ${grouped(fresh)}, in ${name}, has had an error ${since}.`)
    );
  });
}

/** An infinite witness has members that were clear all along when the first error passed them. It takes two to suggest more. */
function rightSomewhere(evidence: Evidence, { byTick, course }: Lapses): Result {
  const { look, late, length } = evidence;
  const floors = byTick.map((_, tick) => Math.min(...byTick.slice(tick).map(({ x }) => x)));
  const positions = [...new Set(floors)].filter((x) => x < Infinity);
  const recent = byTick.findLastIndex(({ x }) => x === (positions.at(-POSITIONS) ?? positions[0]));
  const tick = course.is === 'rising' ? Math.min(tickOf(late), recent) : course.since;
  const [row, from] = [tickStart(tick), floors[tick]];
  const since = sinceRow(evidence, row);
  if (from === Infinity) return holds(`No conjecture ${since} shows an error.`);

  const [front, room] = [positions.at(-1)!, 4 * length + AHEAD];
  const columns = new Columns(evidence, row);
  const walked = Math.min(front, from + room);
  const first = findColumn(evidence, from, walked, (x) => x < front && columns.isClear(x));
  const stretch = `column from ${grouped(from)} to ${grouped(walked - 1)}`;
  if (first === undefined)
    return (
      columns.doubt(`No ${stretch} is seen to be clear ${since}`) ??
      unsettled(`Every ${stretch} has had an error ${since}.`)
    );
  const further = Math.max(first + 1, Math.ceil((from + front) / 2));
  const second = findColumn(evidence, further, further + room, (x) => columns.isClear(x));
  const clear = `Column ${grouped(first)} has been clear ${since}`;
  if (second === undefined)
    return (
      columns.doubt(`${clear}, and no later one is seen to be`) ??
      cannotTell(`${clear}, but none near it from ${grouped(further)} on.`, { until: 2 * look.stage })
    );
  return holds(
    `Columns clear, and some have no error ${since}, such as ${grouped(first)} and ${grouped(second)}.`,
  );
}

export const weakApprox = shared((evidence): Result => {
  const lapses = lapsesOf(evidence);
  const result = pointwise(evidence, lapses);
  const { witness } = evidence.background;
  if (result.status === 'holds')
    return witness ? rightOn(evidence, witness) : rightSomewhere(evidence, lapses);
  // Errors on a named witness count against it, whatever becomes of the other columns.
  const named = witness && result.status === 'unknown' && !lapses.sampled && rightOn(evidence, witness);
  return named && named.status === 'unsettled' ? named : result;
});

/** A function has one text. For a set, one run can test a witness that is named in advance, and cannot find one. */
export function approx(evidence: Evidence): Result {
  const result = weakApprox(evidence);
  if (result.status !== 'holds' || evidence.background.witness || !evidence.truth.isSet) return result;
  return behaviourallyCorrect(evidence).status === 'holds'
    ? result
    : cannotTell('Some columns stay clear on this text. Another text may spoil just those.');
}
