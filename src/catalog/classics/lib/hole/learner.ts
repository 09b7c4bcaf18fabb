import { readAlong, type OnText } from '../../../../kit/mathematics';
import { firstValueLearner } from '../../../functions/lib/self-describing';

/** Learns with one anomaly the f that φ_{f(0)} computes with at most one. */
export const guessFirstValue = (given: OnText) => readAlong(given, firstValueLearner, 'first');
