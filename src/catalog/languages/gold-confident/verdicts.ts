import type { FollowedOnText, Look } from '../../../kit/charts';
import { PeriodicSet } from '../../../kit/mathematics';
import { CONFIDENT, exactTarget, PARTIAL, untilShown } from '../../../kit/verdicts';
import type { learner } from './learner';

export function giveVerdicts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const lastNovelty = moves.track({ novel: () => run.stage });
  const waits = (look: Look) => ({
    text: `Each new number ends a finite set’s turn, and the last came at stage ${lastNovelty.at(look.step) ?? 0}.`,
  });
  const set = exactTarget(source);
  const inClass = set instanceof PeriodicSet ? set.isFinite || set.equals(PeriodicSet.ALL) : undefined;
  const [confident] = run.check(moves.outputs(), source, [CONFIDENT], { waits });
  run.check(moves.outputs(), source, [PARTIAL], {
    inClass,
    waits: (look) =>
      untilShown(look, source) ?? (inClass || confident(look)?.status !== 'holds' ? waits(look) : undefined),
  });
}
