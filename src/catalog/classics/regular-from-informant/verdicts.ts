import type { FollowedOnText } from '../../../kit/charts';
import type { Term } from '../../../kit/mathematics';
import { judgeWords, type Difference } from '../lib/words/verdicts';
import { accepts, automatonIn, firstDifference } from './automata';
import type { learner } from './learner';

export function giveVerdicts(moves: FollowedOnText<typeof learner>): void {
  const target = moves.source.target && automatonIn(moves.source.target);
  function compare(guess: Term): Difference | undefined {
    const word = firstDifference(automatonIn(guess)!, target!);
    return word === undefined ? undefined : { word, inTarget: accepts(target!, word) };
  }
  judgeWords(moves, target && compare);
}
