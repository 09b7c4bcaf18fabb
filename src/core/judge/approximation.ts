// FinApprox, WeakApprox and Approx: on which places the conjectures come to be right. None is ever refuted.
import { grouped } from '../notation';
import { holds, unsettled } from '../run/findings';
import type { Result } from '../run/findings';
import { plain } from '../trace/rich-text';
import { extentOf } from './assessment';
import { behaviourallyCorrect } from './convergence';
import { courseOf } from './course';
import { AHEAD } from './dossier';
import { errorsAt, reachAt } from './errors';
import { cannotTell, dossierAt, outputAt } from './evidence';
import type { Evidence, Witness } from './evidence';
import { tickOf, tickStart } from './recurrence';
import { allLate, objection, Purse, representatives, survey, tooMany } from './survey';

/** The first place at which a conjecture is not seen to be right; or, if there is none, the end of what was compared. */
interface Lapse {
  x: number;
  row: number;
  is: 'wrong' | 'unseen' | 'none';
}

const windowAt = (evidence: Evidence, row: number) =>
  Math.min(Math.max(reachAt(evidence, row), row), 4 * row + 1024) + AHEAD;

function lapseAt(evidence: Evidence, row: number, window: number): Lapse {
  const { look, truth } = evidence;
  const { hypothesis } = dossierAt(evidence, row);
  const { wrong, unseen } = errorsAt(evidence, row, window, 1);
  if (unseen.length > 0 && !(wrong[0] < unseen[0])) return { x: unseen[0], row, is: 'unseen' };
  const x = wrong[0] ?? truth.errorsOf(look.observer, hypothesis)?.least;
  return x === undefined ? { x: window, row, is: 'none' } : { x, row, is: 'wrong' };
}

/** The earliest lapse of each tick, or undefined if the budget does not cover them. */
function lapsesOf(evidence: Evidence): Lapse[] | undefined {
  const { look, length, budget } = evidence;
  const purse = new Purse(evidence);
  const memo = look.judge.keep(
    look.judge.keep(evidence.truth, lapsesOf, () => ({})),
    evidence.outputs,
    () => ({}),
  );
  const ticks: { from: number; to: number; window: number; rows: number[] }[] = [];
  for (let tick = tickOf(length - 1); tick >= 0; tick--) {
    const [from, to] = [tickStart(tick), Math.min(length, tickStart(tick + 1))];
    const window = windowAt(evidence, to - 1);
    const { rows, cost } = look.observer.memo(memo, `rows ${from} ${to}`, () => {
      const found = { rows: [] as number[], cost: 0 };
      for (const row of representatives(evidence, 'whole', from, to)) {
        const dossier = dossierAt(evidence, row);
        found.rows.push(row);
        if ((found.cost += 100 + dossier.unit * (window - dossier.places.start)) > budget.comparisons) break;
      }
      return found;
    });
    if (!purse.pay(cost)) return undefined;
    ticks.unshift({ from, to, window, rows });
  }
  return ticks.map(({ from, to, window, rows }) =>
    look.observer.memo(memo, `${from} ${to} ${budget.place.steps}`, () =>
      rows
        .map((row) => lapseAt(evidence, row, window))
        .reduce((low, lapse) => (lapse.x < low.x ? lapse : low)),
    ),
  );
}

/** Every column clears just if the first wrong one moves off for good. That is the rule for a duel's progress. */
export function finApprox(evidence: Evidence): Result {
  const { look, late, since, outputs } = evidence;
  const lapses = lapsesOf(evidence);
  if (!lapses) return tooMany(evidence);
  const { is, level, since: tick } = courseOf(lapses.map(({ x }) => x));
  const lapse = lapses.findLast(({ x }) => x === level)!;
  const lately = lapses.slice(tickOf(late));
  if (is !== 'stuck' && lately.every((each) => each.is === 'none'))
    return holds(`No conjecture ${since} shows an error.`);
  if (is === 'rising')
    return holds(
      `The first error keeps moving off: since stage ${grouped(outputs.stageAt(tickStart(tick)))} there is none below ${grouped(level)}.`,
    );
  if (lapse.is === 'none') return holds(`No conjecture shows an error below ${grouped(level)} any more.`);
  if (lapse.is === 'unseen')
    return cannotTell(`${outputAt(evidence, lapse.row)} is not seen to be right at ${grouped(level)}.`, {
      harder: true,
    });
  const text = `${outputAt(evidence, lapse.row)} is wrong at ${grouped(level)}`;
  return is === 'stuck'
    ? unsettled(`${text}, and errors there keep recurring.`)
    : cannotTell(`${text}. The first error has neither kept moving off nor stayed.`, {
        until: 2 * look.stage,
      });
}

function rightOn(evidence: Evidence, witness: Witness): Result {
  const { look, truth, late, length } = evidence;
  const { window, due } = extentOf(look, truth, length, false);
  const name = plain(witness.name);
  const answers: boolean[] = [];
  const claimed = (x: number) => (answers[x] ??= witness.has(x, look));
  const found = survey(
    evidence,
    {
      concerns: 'whole',
      outright: () => undefined,
      cost: (row) => (dossierAt(evidence, row).unit + 4) * window,
      full(row) {
        const { wrong, unseen, effort } = errorsAt(evidence, row, window);
        const [x, y] = [wrong.find(claimed), unseen.find(claimed)];
        if (x !== undefined) return { is: 'wrong', words: `is wrong at ${x}, in ${name}` };
        return y !== undefined && y < due
          ? { is: 'open', effort, harder: true, words: `is not seen to be right at ${y}, in ${name}` }
          : { is: 'right', effort, words: '' };
      },
    },
    late,
    length,
  );
  return (
    objection(evidence, found) ??
    holds(`Columns keep clearing. ${allLate(evidence)} are right on ${name} below ${grouped(window)}.`)
  );
}

/** An infinite witness must have members that the late conjectures got right before they were shown them. */
function rightSomewhere(evidence: Evidence): Result {
  const { look, truth, budget, late, length, since } = evidence;
  const [from, reach] = [reachAt(evidence, late), reachAt(evidence, length - 1)];
  const to = Math.min(Math.max(reach, from + AHEAD), from + 4 * length);
  const purse = new Purse(evidence);
  const dossiers = [];
  for (const row of representatives(evidence, 'whole', late, length)) {
    dossiers.push(dossierAt(evidence, row));
    if (!purse.pay(dossiers.at(-1)!.unit * (to - from))) return tooMany(evidence);
  }
  let silent: number | undefined;
  // The conjecture that spoilt the last column is the likeliest to spoil the next.
  for (let x = from, suspect = dossiers.length - 1; x < to; x++) {
    let mark = 'right';
    for (let i = 0; i < dossiers.length && (mark === 'right' || mark === 'quiet'); i++) {
      const next = (suspect + i) % dossiers.length;
      const limit = silent === undefined ? budget.place : { steps: 0, effort: 0 };
      mark = truth.markAt(look.observer, dossiers[next].hypothesis, x, limit);
      if (mark === 'wrong') suspect = next;
    }
    if (mark === 'right' || mark === 'quiet')
      return holds(
        `Columns keep clearing, and column ${grouped(x)} has had no error ${since}, before the data came to it.`,
      );
    if (mark !== 'wrong') silent ??= x;
  }
  return silent === undefined
    ? unsettled(`Every column from ${grouped(from)} to ${grouped(to - 1)} has had an error ${since}.`)
    : cannotTell(
        `No column from ${grouped(from)} on is seen to be clear ${since}: an answer is missing at ${grouped(silent)}.`,
        { harder: true },
      );
}

export function weakApprox(evidence: Evidence): Result {
  const pointwise = finApprox(evidence);
  if (pointwise.status !== 'holds') return pointwise;
  const { witness } = evidence.claim;
  return witness ? rightOn(evidence, witness) : rightSomewhere(evidence);
}

/** A function has one text. For a set, one run can test a witness that is named in advance, and cannot find one. */
export function approx(evidence: Evidence): Result {
  const result = weakApprox(evidence);
  if (result.status !== 'holds' || evidence.claim.witness || !evidence.truth.isSet) return result;
  return behaviourallyCorrect(evidence).status === 'holds'
    ? result
    : cannotTell('Some columns stay clear on this text. Another text may spoil just those.');
}
