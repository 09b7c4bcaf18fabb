import type { FollowedOnText } from '../../../kit/charts';
import { cannotTell, EX, holds, monitor, unsettled } from '../../../kit/verdicts';
import type { Criterion, Monitor } from '../../../kit/verdicts';
import { lastTable } from '../lib/zero-trap/parameters';
import type { together } from './team';

/** A verdict on one learner, of whom the theorem promises nothing alone. */
const unpromised =
  (watcher: Monitor, because: string): Monitor =>
  (look) => {
    const found = watcher(look);
    return found?.status === 'unsettled' ? { ...found, because, text: `${found.text} ${because}` } : found;
  };

export function judgeTeam(moves: FollowedOnText<typeof together>, inClass: boolean | undefined): void {
  const { run, source } = moves;
  const members = ['A', 'B'].map((of) => monitor(EX, moves.outputs(of), source, { of }));
  const TEAM: Criterion = {
    name: 'team',
    rule({ look }) {
      const found = members.map((member) => member(look)!);
      const right = ['$A$', '$B$'].filter((_, i) => found[i].status === 'holds');
      if (right.length > 0)
        return holds(
          `${right.join(' and ')} ${right.length > 1 ? 'keep' : 'keeps'} a guess that passes. One member is enough.`,
        );
      const open = found.find(({ status }) => status === 'unknown');
      return open
        ? cannotTell('Neither member is seen to keep a right guess.', {
            harder: open.harder,
            until: open.until,
          })
        : unsettled('Neither member has settled on a right guess.');
    },
  };
  run.check(moves.outputs('A'), source, [TEAM], { inClass, waits: lastTable(source) });
  for (const member of members) run.watch(unpromised(member, 'One member may fail.'));
  const merger = monitor(EX, moves.outputs(), source, { of: 'N' });
  run.watch(unpromised(merger, 'Every merger fails on some function.'));
}
