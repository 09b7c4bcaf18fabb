// All the places at which a conjecture is wrong, for the approximate criteria and their charts.
import { FiniteTerm } from '../../core/machine/growing-set';
import { PeriodicSet } from '../../core/texts/periodic-set';
import { dossierAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';

export interface Errors {
  /** Within the window, ascending: where it is wrong, and where an answer is missing. */
  wrong: readonly number[];
  unseen: readonly number[];
  effort: number;
}

/** How many data had been read at an output. */
export const readAt = ({ truth, outputs }: Pick<Evidence, 'truth' | 'outputs'>, row: number): number =>
  truth.data.lengthAt(outputs.outputs.steps.at(row));

/** How far the data had got at an output. A text that stands still leaves the later places to be compared all the same. */
export function reachAt(evidence: Pick<Evidence, 'truth' | 'outputs'>, row: number): number {
  return evidence.truth.unread ? row + 1 : evidence.truth.data.reach(readAt(evidence, row));
}

/** Whether it runs the target's own program once its table, if it has one, has ended. */
export function endsAsTarget(evidence: Evidence, row: number): boolean {
  const { look, truth } = evidence;
  const { hypothesis } = dossierAt(evidence, row);
  return truth.isTarget(look.observer, hypothesis) || hypothesis.tail === truth.coreIn(look.observer);
}

/** The least member of an exact target that is not among the first `read` data. It may stop at `enough`. */
function leastUnread({ look, truth }: Evidence, target: PeriodicSet, read: number, enough: number): number {
  const after = look.judge.keep(truth, leastUnread, () => [target.least ?? Infinity]);
  while (after.length <= read && after.at(-1)! < enough) {
    let x = after.at(-1)!;
    while (truth.data.positionOf(x)! < after.length) x = target.leastFrom(x + 1) ?? Infinity;
    after.push(x);
  }
  return Math.min(enough, after[Math.min(read, after.length - 1)]);
}

/** For a table of just the data before an exact tail: where in the window its errors can begin. */
function bareFrom(evidence: Evidence, row: number, window: number): number | undefined {
  const { truth } = evidence;
  const dossier = dossierAt(evidence, row);
  const { opening, end, term } = dossier.hypothesis;
  const isBare = opening?.bare || (term instanceof FiniteTerm && term.size === opening!.logged);
  if (!opening || !isBare || !(truth.exact instanceof PeriodicSet)) return undefined;
  if (dossier.copied < opening.logged || !truth.errorsOfTail(dossier.hypothesis)) return undefined;
  return leastUnread(evidence, truth.exact, opening.logged, Math.min(end, window));
}

/** The most that it costs to compare a window. An exact tail is compared once for all who share it. */
export function walkCost(evidence: Evidence, row: number, window: number): number {
  const dossier = dossierAt(evidence, row);
  const { unit, hypothesis } = dossier;
  const isTailKnown = evidence.truth.errorsOfTail(hypothesis) || endsAsTarget(evidence, row);
  const from =
    (hypothesis.opening?.bare ? bareFrom(evidence, row, window) : undefined) ?? dossier.places.start;
  return Math.max(0, isTailKnown ? Math.min(hypothesis.end, window) - from : unit * (window - from));
}

/** With `most`, it may stop at that many errors. */
export function errorsAt(evidence: Evidence, row: number, window: number, most = Infinity): Errors {
  const { look, truth, budget } = evidence;
  const dossier = dossierAt(evidence, row);
  if (truth.isTarget(look.observer, dossier.hypothesis)) return { wrong: [], unseen: [], effort: 0 };
  const { hypothesis } = dossier;
  const later = truth.errorsOfTail(hypothesis);
  const end = later || endsAsTarget(evidence, row) ? Math.min(window, hypothesis.end) : window;
  const from = bareFrom(evidence, row, window);
  const found = from === undefined ? dossier.places.read(look.observer, end, budget, most) : undefined;
  const wrong = [...(found?.wrong ?? [])];
  const collect = (set: PeriodicSet, start: number, to: number, isWrong: (x: number) => boolean) => {
    for (
      let x = set.leastFrom(start);
      x !== undefined && x < to && wrong.length < most;
      x = set.leastFrom(x + 1)
    )
      if (isWrong(x)) wrong.push(x);
  };
  if (from !== undefined) collect(truth.exact as PeriodicSet, from, end, (x) => hypothesis.known(x) === null);
  if (later) collect(later, end, window, () => true);
  if (!found) return { wrong, unseen: [], effort: 0 };
  const { mute, unconfirmed, effort } = found;
  const unseen = unconfirmed.length === 0 ? mute : [...mute, ...unconfirmed].sort((a, b) => a - b);
  return { wrong, unseen, effort };
}

/**
 * The errors from `from` on that are known without a walk, ascending. They are all of them if they are exactly known and
 * finitely many. Otherwise they are the first of a wrong tail, or those at the target's exceptions and the programs' landmarks.
 */
export function errorsBeyond(evidence: Evidence, row: number, from: number): number[] {
  const { look, truth } = evidence;
  const dossier = dossierAt(evidence, row);
  const { hypothesis } = dossier;
  if (truth.isTarget(look.observer, hypothesis)) return [];
  const later = truth.errorsOfTail(hypothesis);
  const isPastTable = from >= hypothesis.end;
  if (isPastTable && endsAsTarget(evidence, row)) return [];
  const all = !later?.isFinite ? undefined : isPastTable ? later : truth.errorsOf(look.observer, hypothesis);
  if (all) return all.exceptions.filter((x) => x >= from);
  const first = later?.leastFrom(Math.max(from, hypothesis.end));
  if (first !== undefined) return [first];
  const spots = [dossier.exceptions, dossier.landmarks(look.observer)].flatMap(({ places, scan }) =>
    places.at(-1)! >= from
      ? scan.read(look.observer, places.length, evidence.budget, Infinity).wrong.map((i) => places[i])
      : [],
  );
  return [...new Set(spots)].filter((x) => x >= from).sort((a, b) => a - b);
}
