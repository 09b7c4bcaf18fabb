import { unsettled } from '../../core/run/findings';
import type { Result } from '../../core/run/findings';
import { outputAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import { keepsPace, onClock, tickOf } from '../../core/judge/recurrence';
import type { Within } from '../../core/judge/recurrence';
import { objection, Purse, survey } from './survey';
import type { Survey, Test } from './survey';

/** Almost all conjectures pass a test, so far, if those of the second half do and no failure is due to return. */
export function almostAll(evidence: Evidence, test: Test, passed: (lately: Survey) => Result): Result {
  const { length, late } = evidence;
  const purse = new Purse(evidence);
  const lately = survey(evidence, test, late, length, purse);
  const against = objection(evidence, lately);
  if (against) return against;

  let last: Survey['worst'];
  const fails: Within = (from, to) => {
    const { worst } = from < late ? survey(evidence, test, from, Math.min(to, late), purse) : {};
    if (worst?.is === 'wrong') last ??= worst;
    return worst?.is === 'wrong';
  };
  return keepsPace(tickOf(length - 1), onClock(length, fails))
    ? unsettled(`Failures keep returning at growing gaps. ${outputAt(evidence, last!.row)} ${last!.words}.`)
    : passed(lately);
}
