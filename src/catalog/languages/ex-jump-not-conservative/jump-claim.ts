// What the judge is told of the learner M. The tape holds only the right half of its target.
import type { Conjectures } from '../../../kit/charts';
import { outlasting, PeriodicSet, type Exact } from '../../../kit/mathematics';
import { afterEvent, assess, type Background, type Monitor, type Standard } from '../../../kit/verdicts';

/** Whether {e} ⊕ `goal` is in the class, where the notations tell. */
export function isInClass(set: Exact | undefined, goal: Exact | undefined): boolean | undefined {
  if (!(goal instanceof PeriodicSet)) return undefined;
  if (!goal.isCofinite || goal.equals(PeriodicSet.ALL)) return goal.isCofinite;
  return set instanceof PeriodicSet ? set.isCofinite && goal.includes(set) : undefined;
}

/** `declared` is W_e, if the oracle's answers are true ones. */
export function jumpClaim(
  outputs: Conjectures,
  source: Standard,
  inClass: boolean | undefined,
  declared: PeriodicSet | undefined,
): Background {
  const premise: Monitor = () => {
    if (!declared)
      return { title: 'true answers from K′', status: 'provisional', text: 'They are approximated.' };
    return inClass
      ? undefined
      : { title: 'target in the class', status: 'unknown', text: 'Its notation does not tell.' };
  };
  return {
    of: 'M',
    inClass,
    assumes: [premise],
    assess(look, index) {
      const [, half] = look.observer.machine.peek(index)!.args as [number, number];
      const found = assess(look, source, half);
      const isExact = found.is === 'right' && found.sure;
      return isExact ? found : { ...found, words: `has a right half that ${found.words}` };
    },
    waits(look) {
      const { exact, data } = look.judge.truth(look.observer, source);
      const holes = declared?.isCofinite ? declared.exceptions : [];
      const [last = 0, read] = [holes.at(-1), data.lengthAt(look.step)];
      if (last > look.stage)
        return { text: `$M$ heeds the last hole only from stage ${last} on.`, until: outlasting(last) };
      const unfilled = holes.find((z) => (exact as PeriodicSet).has(z) && !(data.positionOf(z)! < read));
      if (unfilled !== undefined) return { text: `The text has yet to fill the hole at $${unfilled}$.` };
      const changed = outputs.stageAt(outputs.lastChange(outputs.outputs.lengthAt(look.step)));
      return afterEvent(look, changed, 'What $M$ knows of the holes changed');
    },
  };
}
