import { readAlong, splice, type OnText } from '../../../kit/mathematics';
import { openingReader } from '../lib/opening-reader';

/** On 0^(e+1) 1 …, it copies the data and continues with φ_e. */
export const copyAndFollow = openingReader('copy and follow', (zeros, data) =>
  zeros > 0 ? splice(data, zeros - 1) : undefined,
);

export const learner = (given: OnText) => readAlong(given, copyAndFollow, 'learn');
