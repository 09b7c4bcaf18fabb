import { choice } from '../../../../kit/entry';

export const branch = choice('Once e halts, follow', 'Both sets are then in the class.', {
  'the small set': 'The text goes back to the overhang, as in the proof.',
  'the large set': 'The text keeps climbing, to try the Ex learner on the other set.',
});
