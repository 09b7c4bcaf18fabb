// Where a conjecture is wrong, for the charts.
import type { Conjectures } from '../../core/channels/conjectures';
import type { Tape } from '../../core/channels/tape';
import { evidenceOf } from '../../core/judge/criteria';
import { AHEAD } from '../../core/judge/dossier';
import { errorsAt, reachAt } from '../../core/judge/errors';
import { dossierAt } from '../../core/judge/evidence';
import type { Claim, Evidence, Witness } from '../../core/judge/evidence';
import type { Standard } from '../../core/judge/truth';
import type { PeriodicSet } from '../../core/texts/periodic-set';
import type { Look } from '../../core/trace/look';

/** A chart compares no further than this, so that a frame stays quick. */
const FARTHEST = 2000;

/** One learner's run on one text. */
export interface Subject extends Pick<Claim, 'standIn'> {
  outputs: Conjectures;
  source: Standard;
  tape: Tape;
}

export const evidenceOn = (look: Look, { outputs, source, standIn }: Subject): Evidence =>
  evidenceOf(look, outputs, source, { standIn });

export const witnessOf = (set: PeriodicSet): Witness => ({ name: set.name(), has: (x) => set.has(x) });

export interface Tally {
  /** Ascending. Unless they are finitely many and exact, only those as far as the data reach. */
  places: readonly number[];
  /** Infinity only if that is exact. */
  count: number;
  exact: boolean;
}

export function tallyAt(evidence: Evidence, row: number): Tally {
  const { look, truth } = evidence;
  const { hypothesis } = dossierAt(evidence, row);
  const endless = truth.errorsOfTail(hypothesis)?.isFinite === false;
  const all = endless ? undefined : truth.errorsOf(look.observer, hypothesis);
  if (all) return { places: all.exceptions, count: all.exceptions.length, exact: true };
  const { wrong } = errorsAt(evidence, row, Math.min(reachAt(evidence, row) + AHEAD, FARTHEST));
  return { places: wrong, count: endless ? Infinity : wrong.length, exact: endless };
}
