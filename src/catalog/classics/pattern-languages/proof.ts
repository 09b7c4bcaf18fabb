import { hyp, line, tex, type Proof } from '../../../kit/words';
import { wordName } from '../lib/words/languages';
import type { learner } from './learner';
import { patternName } from './patterns';

export const proof: Proof<typeof learner> = {
  read: line(tex`Read the next word $w$. The guess so far, if there is one, is a pattern $q$.`, ({ word }) =>
    word === undefined ? 'The text pauses.' : `The next word is ${wordName(word)}.`,
  ),
  take: line(
    tex`If there is no $q$ yet, or $w$ is shorter than $q$, start afresh: guess $w$ itself.`,
    ({ word, before, guess }) =>
      `${word} is ${before ? `shorter than ${patternName(before)}` : 'the first word'}, so guess ${hyp(guess)}.`,
  ),
  join: line(
    tex`If $w$ is as long as $q$, write it under $q$. Where both have the same letter, keep it. Give each other pair of a symbol over a letter its own variable, the same for equal pairs.`,
    ({ word, before, pattern, guess }) =>
      pattern === before
        ? `${word} fits ${patternName(before)} letter by letter, so the guess stays ${hyp(guess)}.`
        : `${word} under ${patternName(before)} gives ${patternName(pattern)}. Guess ${hyp(guess)}.`,
  ),
  keep: line(
    tex`If $w$ is longer than $q$, or empty, or the text pauses, change nothing.`,
    ({ word, pattern, guess }) => {
      const reason =
        word === undefined
          ? 'A pause says nothing'
          : word
            ? `${word} is longer than ${patternName(pattern!)}`
            : 'No pattern gives ε';
      return `${reason}, so ${pattern ? `the guess stays ${hyp(guess)}` : 'there is still no guess'}.`;
    },
  ),
};
