import { hyp, line, plural, type Proof } from '../../../kit/words';
import { wordName } from '../lib/words/languages';
import { MOST_TOLD, type learner } from './learner';

export const proof: Proof<typeof learner> = {
  read: line(
    'Read the next word with its label, and add it to the sample.',
    ({ word, isIn, isNew, fits }) => {
      if (word === undefined) return 'The informant pauses.';
      const remark = !isNew
        ? ' That was known.'
        : fits === undefined
          ? ''
          : fits
            ? ' The guess agrees.'
            : ` The guess ${isIn ? 'rejects' : 'accepts'} it.`;
      return `${wordName(word)} is ${isIn ? 'in' : 'not in'} the language.${remark}`;
    },
  ),
  tree: line(
    'Build the prefix tree of the positive words. Colour its root red.',
    ({ sketch, negatives }) =>
      `The tree has ${plural(sketch.size, 'state')}. Merges will be tested on ${plural(negatives, 'negative word')}.`,
  ),
  blue: line(
    'Start a round: take the blue state whose name comes first. Try to merge it into each red state, in the order of their names.',
    ({ blue }) => `The first blue state is ${blue}.`,
  ),
  refuse: line(
    'If a negative word is now accepted, undo the merge.',
    ({ blue, red, negative }) =>
      `Merging ${blue} into ${wordName(red)} would accept ${wordName(negative)}, which is not in the language.`,
  ),
  merge: line(
    'Otherwise keep the merge, and end the round.',
    ({ blue, red, sketch }) =>
      `${blue} merges into ${wordName(red)}, and no negative word is accepted. That leaves ${plural(sketch.size, 'state')}.`,
  ),
  promote: line(
    'If every merge was undone, colour the blue state red.',
    ({ blue }) => `${blue} merges into no red state, so it turns red.`,
  ),
  hurry: line(
    `Beyond ${MOST_TOLD} red states, the rounds go on in the same way, and are shown as one step.`,
    ({ rounds, sketch }) => `After ${plural(rounds, 'more round')}, ${plural(sketch.size, 'state')} remain.`,
  ),
  guess: line(
    'When no state is blue, guess the automaton.',
    ({ guess, isSame }) => `Every state is red. Guess ${hyp(guess)}${isSame ? ', as before' : ''}.`,
  ),
  skip: line(
    'A short cut: just repeat the guess if the sample is unchanged, or the new word is negative and rejected, or it is positive and accepted and the last folding took its blue states in the order of their names.',
    ({ guess, isNew }) =>
      `${isNew ? 'Folding afresh would make the same choices' : 'The sample is unchanged'}, so the guess stays ${hyp(guess)}.`,
  ),
};
