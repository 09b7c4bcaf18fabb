// What a proof lets happen finitely often. While it is fresh, a learner that has not succeeded has not failed.
import { outlasting } from '../../core/judge/recurrence';
import { assess } from '../../core/judge/assessment';
import type { Wait } from '../../core/judge/evidence';
import type { Standard } from '../../core/judge/truth';
import { grouped } from '../../core/notation';
import type { Look } from '../../core/trace/look';
import { hyp } from '../../core/trace/rich-text';

/** What only began after that stage has not had time to be seen to recur. */
export const isFresh = (stage: number, look: Look): boolean => look.stage < outlasting(stage);

/** The wait for the datum that exposes e, if e is wrong only at a place that the data have not reached. */
export function exposure(look: Look, standard: Standard, e: number): Wait | undefined {
  const { is, at } = assess(look, standard, e);
  const read = look.judge.truth(look.observer, standard).data.lengthAt(look.step);
  if (is !== 'wrong' || at === undefined || at < read) return undefined;
  return { text: `${hyp(e)} is ruled out only once the data reach ${grouped(at)}.`, until: 3 * at };
}
