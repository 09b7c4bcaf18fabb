import { History } from '../../../kit/charts';
import type { Monitor } from '../../../kit/verdicts';
import { checkFit, latestOutput, NEVER_CERTIFIED, waitForShelf } from '../lib/judging/check-fit';
import { shelfFits } from '../lib/judging/fit';
import type { FollowedOnSample } from '../lib/sample';
import type { learner } from './learner';

export function giveVerdicts(moves: FollowedOnSample<typeof learner>, asPrinted: boolean): void {
  const { run, origin } = moves;
  const calledTotal = new History<number, boolean>(run);
  moves.on({ verdict: ({ e, strings, n }) => calledTotal.set(e, strings >= n) });
  const strongEnough: Monitor = (look) => {
    const { right } = shelfFits(look, origin);
    const missed = right.length > 0 && !right.some((e) => calledTotal.get(e, look.step));
    return missed ? { title: 'F is large enough', status: 'unsettled', text: '' } : undefined;
  };
  checkFit(moves, 'EX', {
    assumes: [strongEnough],
    waits: (look) =>
      asPrinted ? undefined : waitForShelf(look, origin, latestOutput(look, moves.outputs())),
  });
  run.find('randomness', 'provisional', NEVER_CERTIFIED);
}
