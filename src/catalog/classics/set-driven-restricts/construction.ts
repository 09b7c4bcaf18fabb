import { readAlong, type Learner, type OnText, type Workspace } from '../../../kit/mathematics';
import { INTERVALS, trapAdversary } from '../lib/halting-trap/construction';

/** The same class, searched so that a long wait for an overhang stays cheap. */
const family = {
  ...INTERVALS,
  key: 'intervals, doubling',
  ladder: (e: number) => ({ ...INTERVALS.ladder(e), doubles: true }),
};

/** Once e has halted, the text goes back to the overhang and pauses for ever. */
export const planAgainst = (opponent: Learner) => ({
  family,
  opponent,
  followsSmall: true,
  checksBound: true,
});

export const adversary = (workspace: Workspace, opponent: Learner) =>
  trapAdversary(workspace, planAgainst(opponent));

export const tested = (given: OnText, learner: Learner) => readAlong(given, learner, 'read');
