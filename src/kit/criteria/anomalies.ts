// BC*, BC^k, Ex* and Ex^k: how many errors the late conjectures have. All speak of the limit, so none is ever refuted.
import { range } from 'd3-array';
import { grouped, plural } from '../../core/notation';
import { holds } from '../../core/run/findings';
import type { Result } from '../../core/run/findings';
import { almostAll } from './almost-all';
import { ABSTENTION, costOf, coverageOf } from '../../core/judge/assessment';
import type { Assessment } from '../../core/judge/assessment';
import { QUICK } from '../../core/judge/budget';
import { AHEAD } from '../../core/judge/dossier';
import { explanatory } from './convergence';
import { endsAsTarget, errorsAt, errorsBeyond, reachAt } from './errors';
import { abstainsAt, dossierAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import { among, recurs } from '../../core/judge/recurrence';
import { allLate } from './survey';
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
  const { hypothesis } = dossierAt(evidence, row);
  const horizon = horizonAt(evidence, row);
  const { wrong, unseen, effort } = errorsAt(evidence, row, horizon);
  const last = errorsBeyond(evidence, row, horizon).at(-1) ?? wrong.at(-1) ?? -1;
  const afterTable = wrong.filter((x) => x >= hypothesis.end);
  const keepsErring = recurs(horizon, among(afterTable));
  const from = horizon / 2;
  if (last >= from || keepsErring) {
    const start = Math.max(64 * horizon, 2 * last);
    const far = range(start, start + FAR_STRETCH).map((x) =>
      truth.markAt(look.observer, hypothesis, x, QUICK),
    );
    if (far.includes('wrong'))
      return {
        is: 'wrong',
        effort,
        words: `errs at ${grouped(last)}, and still as far out as ${grouped(start + far.indexOf('wrong'))}`,
      };
    // A stretch without errors says nothing against errors that are sparse.
    if (keepsErring && (!far.includes('right') || afterTable.length < horizon / 8))
      return { is: 'wrong', effort, words: `keeps erring, up to ${grouped(last)} at least` };
    return { is: 'open', effort, words: `errs as late as ${grouped(last)}, and may go on erring` };
  }
  // A slow program is believed as far as it answers, if that is well beyond all its errors and the data that it saw.
  const [first, silent = -1] = [unseen[0], unseen.at(-1)];
  if (silent >= from && (first <= 2 * last || first < from))
    return { is: 'open', effort, harder: true, words: `is not seen to be right at ${grouped(silent)}` };
  const [least, end] = silent < from ? [Math.max(last, silent) + 1, horizon] : [last + 1, first];
  return { is: 'right', effort, words: `is right from ${grouped(least)} to ${grouped(end - 1)}` };
}

function finitelyManyErrors(evidence: Evidence): Test {
  const { truth } = evidence;
  const test: Test = {
    concerns: 'tail',
    outright(row) {
      if (abstainsAt(evidence, row)) return ABSTENTION;
      const { hypothesis } = dossierAt(evidence, row);
      const isFinite = endsAsTarget(evidence, row) || truth.errorsOfTail(hypothesis)?.isFinite;
      if (isFinite === undefined) return undefined;
      return isFinite ? { is: 'right', sure: true, words: 'has finitely many errors' } : ENDLESS;
    },
    cost: (row) => (test.outright(row) ? 0 : dossierAt(evidence, row).unit * horizonAt(evidence, row)),
    full: (row) => finitelyMany(evidence, row),
  };
  return test;
}

export function bcStar(evidence: Evidence): Result {
  return almostAll(evidence, finitelyManyErrors(evidence), ({ allSure, newest }) =>
    holds(
      allSure
        ? `${allLate(evidence)} have finitely many errors, exactly.`
        : `${allLate(evidence)} become right beyond the data. One of them ${newest!.words}.`,
    ),
  );
}

function fewErrors(evidence: Evidence, k: number): Test {
  const { look, truth, length } = evidence;
  const [extent, further] = [false, true].map((far) => coverageOf(look, truth, length, far));
  let walked = 0;
  return {
    concerns: 'whole',
    outright(row) {
      if (abstainsAt(evidence, row)) return ABSTENTION;
      const { hypothesis } = dossierAt(evidence, row);
      if (truth.errorsOfTail(hypothesis)?.isFinite === false) return ENDLESS;
      const count = truth.errorsOf(look.observer, hypothesis)?.exceptions.length;
      if (count === undefined) return undefined;
      return { is: count > k ? 'wrong' : 'right', sure: true, words: `has ${plural(count, 'error')}` };
    },
    cost: (row) => costOf(truth, dossierAt(evidence, row), extent),
    full(row) {
      // A wrong tail needs room to show more than k errors. The newest conjecture is given it.
      const window = walked++ === 0 ? further.window + AHEAD * k : extent.window;
      const { wrong, unseen, effort } = errorsAt(evidence, row, window, k + 1);
      const beyond = wrong.length > k ? 0 : errorsBeyond(evidence, row, window).length;
      const errors = wrong.length + beyond;
      if (errors > k) return { is: 'wrong', sure: true, words: `has at least ${plural(errors, 'error')}` };
      const due = Math.max(extent.due, dossierAt(evidence, row).hypothesis.end + k + 1);
      const doubtful = errors + unseen.filter((x) => x < due).length;
      const shown = [
        `shows ${plural(wrong.length, 'error')} below ${grouped(window)}`,
        ...(beyond > 0 ? [`${grouped(beyond)} further on`] : []),
        ...(doubtful > errors ? [`${plural(doubtful - errors, 'place')} without an answer`] : []),
      ];
      return doubtful > k
        ? {
            is: 'open',
            effort,
            harder: true,
            words: `is not seen to be right at ${plural(doubtful, 'place')}`,
          }
        : { is: 'right', effort, words: shown.join(', and ') };
    },
  };
}

export function bcK(evidence: Evidence, k: number): Result {
  const { look, truth, length } = evidence;
  return almostAll(evidence, fewErrors(evidence, k), ({ allSure }) => {
    const where = allSure ? '' : ` below ${grouped(coverageOf(look, truth, length, false).window)}`;
    return holds(`${allLate(evidence)} show at most ${plural(k, 'error')}${where}.`);
  });
}

const settlesWithin = (evidence: Evidence, test: Test): Result =>
  explanatory(evidence, (_, row) => test.outright(row) ?? test.full(row));

export const exStar = (evidence: Evidence): Result => settlesWithin(evidence, finitelyManyErrors(evidence));

export const exK = (evidence: Evidence, k: number): Result => settlesWithin(evidence, fewErrors(evidence, k));
