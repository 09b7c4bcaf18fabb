import { mindChangeCount, type FollowedOnText } from '../../../kit/charts';
import { PeriodicSet } from '../../../kit/mathematics';
import { afterEvent, EX, exactTarget, untilShown } from '../../../kit/verdicts';
import type { learner } from './learner';

export function giveVerdicts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const set = exactTarget(source);
  const inClass = set instanceof PeriodicSet ? set.isFinite : undefined;
  const lastNew = moves.track({ new: () => run.stage });
  run.check(moves.outputs(), source, [EX], {
    inClass,
    waits(look) {
      if (inClass)
        return untilShown(look, source) ?? afterEvent(look, lastNew.at(look.step), 'A new number came');
      return source.target && { text: 'The run cannot see whether the hidden set is finite.' };
    },
  });
  run.watch(mindChangeCount(moves.outputs()));
}
