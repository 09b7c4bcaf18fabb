import { mindChangeCount, type Followed, type FollowedOnText, type Look } from '../../../kit/charts';
import { LONGEST_EXACT, PeriodicSet } from '../../../kit/mathematics';
import { afterEvent, afterOthers, exactTarget, isRight, reportSilences, VAC } from '../../../kit/verdicts';
import type { TextSource, Wait } from '../../../kit/verdicts';
import { hyp, plural } from '../../../kit/words';
import { intervalOf } from '../lib/intervals';
import type { adversary } from './adversary';
import type { learner } from './learner';

export function judgeDuel(duel: Followed<typeof adversary>): void {
  const stems = duel.track({ stem: ({ stem }) => stem });
  reportSilences(duel, undefined, 'M');
  duel.progress({
    rising: ({ tip }) =>
      `The guess has changed ${plural(tip, 'time')}. If that goes on, $M$ never settles on this text for $L_e$.`,
    stuck(_, look) {
      const stem = stems.at(look.step);
      if (!stem) return '$M$ has not answered on the first datum.';
      return `$M$ has kept ${hyp(stem.guess)} on both ways. If that lasts, it is the last guess for the finite $L_e$ and for the infinite $H_e$.`;
    },
  });
}

/** Whether the target is H_e or L_e for its least member e, if that is known. */
function isInClass({ observer }: Look, source: TextSource): boolean | undefined {
  const target = exactTarget(source);
  if (!(target instanceof PeriodicSet)) return undefined;
  const e: number | undefined = target.ascending().next().value ?? undefined;
  if (e === undefined) return false;
  if (e > LONGEST_EXACT) return undefined;
  if (!target.isFinite) return target.equals(PeriodicSet.progression(e));
  if (target.exceptions.at(-1) !== e + target.exceptions.length - 1) return false;
  const interval = observer.exact(observer.indexOf(intervalOf(e)));
  return interval instanceof PeriodicSet ? interval.equals(target) : undefined;
}

export function judgeLearner(reading: FollowedOnText<typeof learner>): void {
  const { run, source } = reading;
  const outputs = reading.outputs();
  const latest = reading.track({ interval: (fields) => fields, ray: (fields) => fields });
  /** On a member of the class, a wrong guess only shows that the text or the listing has yet to catch up. */
  const waits = (look: Look): Wait | undefined => {
    const now = latest.at(look.step);
    if (!now) return { text: 'No number has come so far.' };
    if (!isInClass(look, source)) return undefined;
    const { least } = exactTarget(source) as PeriodicSet;
    if (least !== now.e) return { text: `The least member, $${least}$, has yet to come.` };
    if (!isRight(look, source, now.guess))
      return {
        text: `The data span $a = ${now.a}$, and program $${now.e}$ has listed ${plural(now.listed, 'number')}. One of the two has further to go.`,
      };
    const changed = outputs.lastChange(outputs.outputs.lengthAt(look.step));
    const before = outputs.indexAt(Math.max(0, changed - 1));
    if (!isRight(look, source, before))
      return afterOthers(look, outputs, now.guess, 'A wrong guess was made');
    const first = Math.max(outputs.firstRow(before), outputs.firstRow(now.guess));
    return afterEvent(look, outputs.stageAt(first), 'One of the two right indices first appeared');
  };
  const inClass = (look: Look) => isInClass(look, source);
  run.check(outputs, source, [VAC], { inClass, waits });
  run.watch(mindChangeCount(outputs));
}
