// What a learner that is known to succeed may still be waiting for.
import { outlasting } from '../../core/judge/recurrence';
import type { Conjectures } from '../../core/channels/conjectures';
import { assess } from '../../core/judge/assessment';
import type { Wait } from '../../core/judge/evidence';
import type { Standard } from '../../core/judge/truth';
import { grouped } from '../../core/notation';
import { PeriodicSet } from '../../core/texts/periodic-set';
import type { Look } from '../../core/trace/look';
import { hyp } from '../../core/trace/rich-text';

/** Waits until the run has outlasted an event. `what` completes "… at stage 7". */
export function afterEvent(look: Look, stage: number | undefined, what: string): Wait | undefined {
  if (stage === undefined || !isFresh(stage, look)) return undefined;
  return { text: `${what} as late as stage ${grouped(stage)}.`, until: outlasting(stage) };
}

/** Waits for the outputs other than `index` to die down. */
export function afterOthers(look: Look, outputs: Conjectures, index: number, what: string): Wait | undefined {
  const length = outputs.outputs.lengthAt(look.step);
  const row = outputs.indexAt(length - 1) === index ? outputs.lastChange(length) - 1 : length - 1;
  return row < 0 ? undefined : afterEvent(look, outputs.stageAt(row), what);
}

/** Waits for the text to show all of a target that is known to be finite. */
export function untilShown(look: Look, standard: Standard): Wait | undefined {
  const { exact, data } = look.judge.truth(look.observer, standard);
  if (!(exact instanceof PeriodicSet && exact.isFinite)) return undefined;
  const [shown, size] = [data.lengthAt(look.step), exact.exceptions.length];
  return shown < size
    ? { text: `The text has shown ${grouped(shown)} of the target’s ${grouped(size)} members.` }
    : undefined;
}

/** The one index that a learner keeps returning to, if there is just one. */
export function soleRecurring(look: Look, outputs: Conjectures): number | undefined {
  const [first, second] = outputs.recurring(outputs.outputs.lengthAt(look.step));
  return second === undefined ? first : undefined;
}

export const isRight = (look: Look, standard: Standard, e: number): boolean =>
  standard.target !== undefined && assess(look, standard, e).is === 'right';

/** What only began after that stage has not had time to be seen to recur. */
export const isFresh = (stage: number, look: Look): boolean => look.stage < outlasting(stage);

/** The wait for the datum that exposes e, if e is wrong at a place that the data have not reached. That need not be its first error. */
export function exposure(look: Look, standard: Standard, e: number): Wait | undefined {
  const { is, at } = assess(look, standard, e);
  const read = look.judge.truth(look.observer, standard).data.lengthAt(look.step);
  if (is !== 'wrong' || at === undefined || at < read) return undefined;
  return { text: `The data will rule out ${hyp(e)} by the time they reach ${grouped(at)}.`, until: 3 * at };
}

/**
 * A learner is known to settle on the datum at that place. The judge reads the second half of the outputs, so it
 * must wait twice as long. `read` is the number of data, where stages can pass without one.
 */
export const waitFor =
  (place: number, text: string) =>
  (look: Look, read = look.stage + 1): Wait | undefined => {
    const missing = 2 * place + 3 - read;
    return missing > 0 ? { text, until: look.stage + 1 + missing } : undefined;
  };
