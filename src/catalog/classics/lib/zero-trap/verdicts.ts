import type { Followed } from '../../../../kit/charts';
import type { Learner } from '../../../../kit/mathematics';
import { reportSilences } from '../../../../kit/verdicts';
import { judgeTrap } from '../../../functions/lib/zero-trap/verdicts';
import type { adversary } from './adversary';

export function judgeDuel(duel: Followed<typeof adversary>, learner: Learner): void {
  reportSilences(duel);
  judgeTrap(duel, learner);
}
