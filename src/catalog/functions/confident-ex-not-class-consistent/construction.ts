import { readAlong, type InDuel, type OnText } from '../../../kit/mathematics';
import { againstFirstZero, againstLeastValue } from '../lib/collisions/adversary';
import { ABOVE_THE_PLACE } from '../lib/collisions/construction';
import { firstZeroLearner, leastValueLearner } from '../lib/self-describing';

type WhichProof = 'least value' | 'first zero';

export function* learner(given: OnText, proof: WhichProof) {
  if (proof === 'least value') yield* readAlong(given, leastValueLearner, 'least');
  else yield* readAlong(given, firstZeroLearner, 'zero');
}

export function* adversary(duel: InDuel, proof: WhichProof) {
  if (proof === 'least value') yield* againstLeastValue(duel, 'double');
  else yield* againstFirstZero(duel, 'single', ABOVE_THE_PLACE);
}
