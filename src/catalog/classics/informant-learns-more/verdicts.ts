import type { FollowedOnText } from '../../../kit/charts';
import { PeriodicSet } from '../../../kit/mathematics';
import { afterEvent, EX, exactTarget, untilShown, type TextSource } from '../../../kit/verdicts';
import type { learner } from './learner';

export function giveVerdicts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const outputs = moves.outputs();
  const inClass = isInClass(source);
  const saysAll = moves.track({ all: () => true, finite: () => false });
  run.check(outputs, source, [EX], {
    title: 'Ex from an informant',
    inClass,
    waits(look) {
      if (!source.target) return undefined;
      if (saysAll.at(look.step)) return { text: 'No number has been labelled out so far.' };
      if (!inClass) return { text: 'The run cannot see whether the target is finite.' };
      const { lastChange } = outputs.mindChanges(outputs.outputs.lengthAt(look.step));
      return untilShown(look, source) ?? afterEvent(look, lastChange, 'The informant had news');
    },
  });
}

/** Undefined unless the target is known outright. */
export function isInClass(source: TextSource): boolean | undefined {
  const set = exactTarget(source);
  return set instanceof PeriodicSet ? set.isFinite || set.equals(PeriodicSet.ALL) : undefined;
}
