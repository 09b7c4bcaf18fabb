import { attempt, PeriodicSet, type Exact } from '../../../kit/mathematics';
import type { Background } from '../../../kit/verdicts';
import { plural } from '../../../kit/words';
import { STEPS_PER_DATUM } from './learner';

/** A ray is in the class. An interval is in it just if W_e has the right size, and is named once that has been listed. */
export function backgroundOf(target: Exact | undefined): Background {
  if (!(target instanceof PeriodicSet)) return {};
  const e = target.least;
  if (e === undefined) return { inClass: false };
  if (!target.isFinite) return { inClass: target.isCofinite && target.exceptions.length === e };
  const a = target.exceptions.length - 1;
  if (target.exceptions[a] !== e + a) return { inClass: false };
  return {
    inClass({ observer }) {
      const listed = observer.exact(e);
      return listed instanceof PeriodicSet ? listed.isFinite && listed.exceptions.length === a : undefined;
    },
    waits({ observer, stage }) {
      const steps = STEPS_PER_DATUM * (stage >> 1);
      const listed = attempt(observer.machine.W(e, steps), steps + 3)?.size ?? 0;
      return listed < a
        ? {
            text: `The target is $L_{${e}}$ only if $W_{${e}}$ has ${plural(a, 'member')}, and halfway it had listed ${listed}.`,
          }
        : undefined;
    },
  };
}
