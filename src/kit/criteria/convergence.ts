// The criteria that ask where the conjectures end up.
import { grouped, plural } from '../../core/notation';
import { countWhile } from '../../core/numbers';
import { holds, unsettled } from '../../core/run/findings';
import type { Result } from '../../core/run/findings';
import { hyp } from '../../core/trace/rich-text';
import {
  assess,
  compare,
  costOf,
  coverageOf,
  outright,
  spotCheck,
  UNKNOWN_TARGET,
  verdictOn,
} from '../../core/judge/assessment';
import type { Assessment } from '../../core/judge/assessment';
import { abstainsAt, cannotTell, dossierAt, judgedAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import { almostAll } from './almost-all';
import { among, keepsPace, onClock, persists, recurs, tickOf } from '../../core/judge/recurrence';
import type { Within } from '../../core/judge/recurrence';
import { allLate, eldersOf } from './survey';
import type { Test } from './survey';

export const assessed = (evidence: Evidence, row: number): Assessment =>
  evidence.background.assess?.(evidence.look, evidence.outputs.indexAt(row)) ??
  assess(evidence.look, evidence.standard, judgedAt(evidence, row), evidence.length);

const lacksTarget = ({ truth, background }: Evidence) => !truth.target && !background.assess;

/** Whether the output of a row is good enough. */
type Measure = (evidence: Evidence, row: number) => Assessment;

/** `opening` says that the output of that row is the one that counts. */
function judged(evidence: Evidence, row: number, opening: string, measure: Measure = assessed): Result {
  const found = measure(evidence, row);
  return found.is === 'open' && lacksTarget(evidence)
    ? cannotTell(`${opening}. ${UNKNOWN_TARGET}`)
    : verdictOn(`${opening}, ${found.is === 'right' ? 'and' : 'but'} it`, found);
}

/** Whether something that has stopped for now has come back at such a pace that it is not yet overdue. */
const isDueAgain = ({ length }: Evidence, within: Within) =>
  keepsPace(tickOf(length - 1), onClock(length, within));

const later = ({ look }: Evidence) => ({ until: 2 * look.stage });

/** Whether conjectures as good as this one had been dropped again and again up to that row. */
function droppedBefore(evidence: Evidence, index: number, row: number, measure: Measure = assessed): boolean {
  const { outputs, look, background } = evidence;
  const [{ changes }, core] = [outputs, look.observer.unpadded(index)];
  const changesIn = (from: number, to: number) =>
    [from - 1, Math.min(to - 1, row)].map((bound) => changes.countUpTo(bound));
  const changed: Within = (from, to) => changesIn(from, to).reduce((first, end) => end - first) > 0;
  const copyDropped = (first: number, end: number) =>
    look.observer.memo(changes, `${core} ${first} ${end}`, () => {
      for (let i = first; i < end; i++)
        if (look.observer.unpadded(outputs.indexAt(changes.at(i) - 1)) === core) return true;
      return false;
    });
  // Judging old conjectures costs more, so it is done only where the changes themselves keep that pace.
  const isPaced = !background.assess && isDueAgain(evidence, changed);
  return isDueAgain(evidence, (from, to) => {
    const [first, end] = changesIn(from, to);
    return (
      first < end &&
      (copyDropped(first, end) || (isPaced && measure(evidence, changes.at(end - 1) - 1).is === 'right'))
    );
  });
}

export function explanatory(evidence: Evidence, measure: Measure = assessed): Result {
  const { outputs, length, late } = evidence;
  const [index, start] = [outputs.indexAt(length - 1), outputs.lastChange(length)];
  const stage = grouped(outputs.stageAt(start));
  if (abstainsAt(evidence, start)) return unsettled(`The learner has made no guess since stage ${stage}.`);
  if (start > late)
    return unsettled(
      `The learner ${abstainsAt(evidence, start - 1) ? 'left “?” only' : 'changed its mind'} at stage ${stage}, in the second half of the run.`,
    );
  const result = judged(
    evidence,
    length - 1,
    `Only ${hyp(index)} has been output since stage ${stage}`,
    measure,
  );
  return result.status === 'holds' && droppedBefore(evidence, index, start, measure)
    ? unsettled(
        `The learner keeps dropping right conjectures at growing gaps, last at stage ${stage}, and has not yet outlasted them.`,
      )
    : result;
}

function correctness(evidence: Evidence): Test {
  const { look, truth, budget, length, background } = evidence;
  if (background.assess)
    return {
      concerns: 'whole',
      outright: () => undefined,
      cost: () => 0,
      full: (row) => assessed(evidence, row),
    };
  const extent = (far: boolean) =>
    look.observer.memo(evidence, far, () => coverageOf(look, truth, length, far));
  let walked = 0;
  return {
    concerns: 'whole',
    outright: (row) => outright(look, truth, dossierAt(evidence, row), budget),
    spotCheck: (row) => spotCheck(look, truth, dossierAt(evidence, row), extent(false).reach, budget),
    cost: (row) => costOf(truth, dossierAt(evidence, row), extent(false)),
    full(row) {
      const coverage = extent(walked++ === 0);
      const walk = (each: number) => compare(look, truth, dossierAt(evidence, each), coverage, budget);
      // The second half begins at another row in each frame, while an elder's walk is kept for many.
      for (const elder of dossierAt(evidence, row).hypothesis.isKnown ? [] : eldersOf(evidence, row)) {
        const found = walk(elder);
        if (found.is === 'right' && !found.harder) return found;
      }
      return walk(row);
    },
  };
}

export function behaviourallyCorrect(evidence: Evidence): Result {
  const result = almostAll(evidence, correctness(evidence), ({ allSure, newest }) => ({
    ...holds(
      `${allLate(evidence)} ${allSure ? 'name the target exactly' : `pass. The newest ${newest!.words}`}.`,
    ),
    harder: newest!.harder,
  }));
  return lacksTarget(evidence) && result.status !== 'unsettled' ? cannotTell(UNKNOWN_TARGET) : result;
}

export function vacillatory(evidence: Evidence): Result {
  const { outputs, length, late, since } = evidence;
  const { occurrences } = outputs;
  const fresh = occurrences.distinct(length) - occurrences.distinct(late + 1);
  if (fresh > 0) return unsettled(`${plural(fresh, 'new index has', 'new indices have')} appeared ${since}.`);
  const result = behaviourallyCorrect(evidence);
  if (result.status !== 'holds') return result;
  const firstRows = {
    length: occurrences.distinct(length),
    at: (i: number) => occurrences.row(occurrences.keys[i], 0),
  };
  const newest = occurrences.keys[firstRows.length - 1];
  const start = firstRows.at(firstRows.length - 1);
  return isDueAgain(evidence, among(firstRows)) && droppedBefore(evidence, newest, start)
    ? unsettled(
        `New right indices keep appearing at growing gaps, last at stage ${grouped(outputs.stageAt(start))}.`,
      )
    : result;
}

/** It came steadily, and has now stayed away far longer than it ever did in the second half. */
function hasLapsed({ outputs, length, late }: Evidence, index: number, last: number): boolean {
  const silence = length - 1 - last;
  if (silence < Math.max(8, length / 32)) return false;
  if (
    !persists(
      tickOf(length - 1),
      onClock(length, (from, to) => outputs.occursIn(index, from, to)),
    )
  )
    return false;
  const stretch = Math.ceil(silence / 8);
  for (let from = late; from + stretch <= last; from += stretch)
    if (!outputs.occursIn(index, from, from + stretch)) return false;
  return true;
}

function oneRecurs(evidence: Evidence, judge: (row: number, opening: string) => Result): Result {
  const { look, outputs, length, since } = evidence;
  const lastStage = outputs.stageAt(length - 1);
  if (lastStage < 0.8 * look.stage && !recurs(look.stage + 1, among(outputs.outputs.xs)))
    return unsettled(`Nothing has been output since stage ${grouped(lastStage)}.`);
  const [first, second] = outputs.recurring(length);
  if (first === undefined) return unsettled(`No index has kept recurring ${since}.`);
  if (second !== undefined) return unsettled(`Both ${hyp(first)} and ${hyp(second)} keep recurring.`);
  const last = length - 1 - countWhile(length, (back) => !outputs.occursIn(first, length - 1 - back, length));
  if (abstainsAt(evidence, last)) return unsettled('Only “?” keeps recurring, and it is no index.');
  const result = judge(last, `Only ${hyp(first)} keeps recurring`);
  if (result.status !== 'holds') return result;
  if (hasLapsed(evidence, first, last))
    return cannotTell(
      `${hyp(first)} recurred steadily, but has not been output since stage ${grouped(outputs.stageAt(last))}.`,
      later(evidence),
    );
  return droppedBefore(evidence, first, outputs.firstRow(first))
    ? cannotTell(
        `Only ${hyp(first)} keeps recurring, but earlier ones like it lasted about as long and were dropped.`,
        later(evidence),
      )
    : result;
}

export const partial = (evidence: Evidence): Result =>
  oneRecurs(evidence, (row, opening) => judged(evidence, row, opening));

export const confident = (evidence: Evidence): Result =>
  oneRecurs(evidence, (_, opening) => holds(`${opening}.`));
