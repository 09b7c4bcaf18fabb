import { readAlong, type InDuel, type OnText } from '../../../kit/mathematics';
import { againstLeastValue } from '../lib/collisions/adversary';
import { leastValueLearner } from '../lib/self-describing';

export const learner = (given: OnText) => readAlong(given, leastValueLearner, 'learn');

export const adversary = (duel: InDuel) => againstLeastValue(duel, 'start');
