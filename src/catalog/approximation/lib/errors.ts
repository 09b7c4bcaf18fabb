// Where a conjecture is wrong, for the charts.
import type { Conjectures, FollowingText, Look, Tape } from '../../../kit/charts';
import { OWN, PeriodicSet } from '../../../kit/mathematics';
import {
  AHEAD,
  dossierAt,
  errorsAt,
  errorsBeyond,
  evidenceOf,
  exactTarget,
  reachAt,
} from '../../../kit/verdicts';
import type { Background, Evidence, Standard, TextSource, Witness } from '../../../kit/verdicts';

/** A chart compares no further than this, so that a frame stays quick. */
const FARTHEST = 2000;

/** One learner's run on one text. */
export interface OutputsOnText extends Pick<Background, 'standIn'> {
  outputs: Conjectures;
  source: Standard;
  tape: Tape;
}

export const outputsOnText = (moves: FollowingText, by = OWN): OutputsOnText => ({
  outputs: moves.outputs(by),
  source: moves.source,
  tape: moves.run.tape,
});

export const evidenceOn = (look: Look, { outputs, source, standIn }: OutputsOnText): Evidence =>
  evidenceOf(look, outputs, source, { standIn });

/** The target, if it is known outright. */
export function exactSet(source: TextSource): PeriodicSet | undefined {
  const exact = exactTarget(source);
  return exact instanceof PeriodicSet ? exact : undefined;
}

export const witnessOf = (set: PeriodicSet): Witness => ({ name: set.name(), has: (x) => set.has(x) });

/** How far a chart compares an output, where its errors are not known outright. */
export const chartWindow = (evidence: Evidence, row: number): number =>
  Math.min(reachAt(evidence, row) + AHEAD, FARTHEST);

export interface ErrorsFound {
  /** Ascending. Unless they are finitely many and exact, only those in the window, and a few that are known beyond it. */
  places: readonly number[];
  /** Infinity only if that is exact. */
  count: number;
  exact: boolean;
}

export function errorsFoundAt(
  evidence: Evidence,
  row: number,
  window = chartWindow(evidence, row),
): ErrorsFound {
  const { look, truth } = evidence;
  const { hypothesis } = dossierAt(evidence, row);
  const later = truth.errorsOfTail(hypothesis);
  const endless = later?.isFinite === false;
  const all = endless ? undefined : truth.errorsOf(look.observer, hypothesis);
  if (all) return { places: all.exceptions, count: all.exceptions.length, exact: true };
  const { wrong } = errorsAt(evidence, row, window);
  const beyond = endless
    ? [later.leastFrom(Math.max(window, hypothesis.end))!]
    : errorsBeyond(evidence, row, window);
  return { places: [...wrong, ...beyond], count: endless ? Infinity : wrong.length, exact: endless };
}
