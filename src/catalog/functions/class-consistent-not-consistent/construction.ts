import { readAlong, type InDuel, type OnText } from '../../../kit/mathematics';
import { selfDescribingEscapes } from '../lib/collisions/adversary';
import { ABOVE_THE_PLACE } from '../lib/collisions/construction';
import { firstValueLearner } from '../lib/self-describing';

export const learner = (given: OnText) => readAlong(given, firstValueLearner, 'learn');

export const adversary = (duel: InDuel) =>
  selfDescribingEscapes(duel, 'start', { least: 0, bound: ABOVE_THE_PLACE, learner: firstValueLearner });
