import type { Run } from '../../../kit/charts';
import { textSource, type TextPlan } from '../../../kit/entry';
import { attempt, PAUSE, PeriodicSet } from '../../../kit/mathematics';
import type { Exact, Learner, Term, Work } from '../../../kit/mathematics';
import { exactTarget, VAC, type Background } from '../../../kit/verdicts';
import { plural } from '../../../kit/words';
import { learnText } from '../lib/text-half';
import { interval } from './numbering';
import { proof } from './proof';

export const STEPS_PER_DATUM = 50;

/** On data from e to e + a it says L_e if a members of W_e have been seen, and otherwise H_e. */
const vacillating: Learner = {
  key: 'vacillating',
  start(machine) {
    let [least, greatest, length] = [Infinity, -1, 0];
    return {
      *next(datum) {
        length++;
        if (datum !== PAUSE) [least, greatest] = [Math.min(least, datum), Math.max(greatest, datum)];
        if (greatest < 0) return machine.claim(interval(0));
        const listed = yield* machine.W(least, STEPS_PER_DATUM * length);
        return machine.claim(interval(2 * least + Number(listed.size < greatest - least)));
      },
    };
  },
};

/** A ray is in the class. An interval is in it just if W_e has the right size, and is named once that has been listed. */
function claimOn(target: Exact | undefined): Background {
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

export function runLearner(run: Run, values: { target: Term; text: TextPlan }): Work<string> {
  const source = textSource('set', values.text, values.target);
  return learnText(run, {
    source,
    learner: vacillating,
    criterion: VAC,
    claim: claimOn(exactTarget(source)),
    tell: (guess) => run.at(proof.learner, guess),
  });
}
