// BC* and BC^k: how many errors the late conjectures have. Both speak of almost all, so neither is ever refuted.
import { range } from 'd3-array';
import { grouped, plural } from '../notation';
import { holds } from '../run/findings';
import type { Result } from '../run/findings';
import { costOf, extentOf } from './assessment';
import type { Assessment } from './assessment';
import { QUICK } from './budget';
import { AHEAD } from './dossier';
import { errorsAt, reachAt } from './errors';
import { dossierAt } from './evidence';
import type { Evidence } from './evidence';
import { among, recurs } from './recurrence';
import { allLate, objection, survey } from './survey';
import type { Test } from './survey';

const ENDLESS: Assessment = { is: 'wrong', sure: true, words: 'is wrong at infinitely many places' };
/** How many places are tried far out, to tell a long opening of errors from errors without end. */
const FAR_STRETCH = 128;

/** A conjecture may err on all that it had been shown, so it is followed four times as far. */
const horizonAt = (evidence: Evidence, row: number) =>
  4 *
  Math.max(AHEAD, Math.min(reachAt(evidence, row), 4 * row + AHEAD), dossierAt(evidence, row).hypothesis.end);

function finitelyMany(evidence: Evidence, row: number): Assessment {
  const { look, truth } = evidence;
  const horizon = horizonAt(evidence, row);
  const { wrong, unseen, effort } = errorsAt(evidence, row, horizon);
  const [last, silent] = [wrong.at(-1) ?? -1, unseen.at(-1) ?? -1];
  if (last >= horizon / 2 || recurs(horizon, among(wrong))) {
    const { hypothesis } = dossierAt(evidence, row);
    const far = range(64 * horizon, 64 * horizon + FAR_STRETCH).map((x) =>
      truth.markAt(look.observer, hypothesis, x, QUICK),
    );
    const words = `still errs at ${grouped(last)}, of the ${grouped(horizon)} places compared`;
    return far.includes('wrong') || !far.includes('right') || wrong.length < horizon / 8
      ? { is: 'wrong', effort, words }
      : { is: 'open', effort, words: `${words}, though not on a stretch far beyond them` };
  }
  const from = horizon / 2;
  if (silent < from)
    return {
      is: 'right',
      effort,
      words: `is right from ${grouped(Math.max(last, silent) + 1)} to ${grouped(horizon)}`,
    };
  // A slow program is believed as far as it answers, if that is well beyond all its errors and the data that it saw.
  const [first] = unseen;
  return first > 2 * last && first >= from
    ? { is: 'right', effort, words: `is right from ${grouped(last + 1)} to ${grouped(first)}` }
    : {
        is: 'open',
        effort,
        harder: true,
        words: `is not seen to be right at ${grouped(silent)}, beyond the data`,
      };
}

export function bcStar(evidence: Evidence): Result {
  const { look, truth, late, length } = evidence;
  const test: Test = {
    concerns: 'tail',
    outright(row) {
      const { hypothesis } = dossierAt(evidence, row);
      const isFinite = truth.isTarget(look.observer, hypothesis) || truth.errorsOfTail(hypothesis)?.isFinite;
      if (isFinite === undefined) return undefined;
      return isFinite ? { is: 'right', sure: true, words: 'has finitely many errors' } : ENDLESS;
    },
    cost: (row) => (test.outright(row) ? 0 : dossierAt(evidence, row).unit * horizonAt(evidence, row)),
    full: (row) => finitelyMany(evidence, row),
  };
  const found = survey(evidence, test, late, length);
  return (
    objection(evidence, found) ??
    holds(
      found.allSure
        ? `${allLate(evidence)} have finitely many errors, exactly.`
        : `${allLate(evidence)} become right beyond the data. The newest ${found.newest!.words}.`,
    )
  );
}

export function bcK(evidence: Evidence): Result {
  const { look, truth, claim, late, length } = evidence;
  const { k = 1 } = claim;
  const extent = extentOf(look, truth, length, false);
  const test: Test = {
    concerns: 'whole',
    outright(row) {
      const { hypothesis } = dossierAt(evidence, row);
      if (truth.errorsOfTail(hypothesis)?.isFinite === false) return ENDLESS;
      const count = truth.errorsOf(look.observer, hypothesis)?.exceptions.length;
      if (count === undefined) return undefined;
      return { is: count > k ? 'wrong' : 'right', sure: true, words: `has ${plural(count, 'error')}` };
    },
    cost: (row) => costOf(truth, dossierAt(evidence, row), extent),
    full(row) {
      const dossier = dossierAt(evidence, row);
      const { wrong, unseen, effort } = errorsAt(evidence, row, extent.window, k + 1);
      const beyond = [dossier.exceptions, dossier.landmarks(look.observer)].flatMap(({ places, scan }) =>
        scan.read(look.observer, places.length, evidence.budget, k + 1).wrong.map((i) => places[i]),
      );
      const errors = new Set([...wrong, ...beyond]).size;
      if (errors > k) return { is: 'wrong', sure: true, words: `has at least ${plural(errors, 'error')}` };
      const owed = unseen.filter((x) => x < Math.max(extent.due, dossier.hypothesis.end + k + 1));
      return errors + owed.length > k
        ? {
            is: 'open',
            effort,
            harder: true,
            words: `is not seen to be right at ${plural(errors + owed.length, 'place')}`,
          }
        : { is: 'right', effort, words: '' };
    },
  };
  const found = survey(evidence, test, late, length);
  const where = found.allSure ? '' : ` below ${grouped(extent.window)}`;
  return (
    objection(evidence, found) ?? holds(`${allLate(evidence)} show at most ${plural(k, 'error')}${where}.`)
  );
}
