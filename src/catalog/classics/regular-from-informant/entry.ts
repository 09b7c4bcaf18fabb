import { defineEntry, informant, onText, textSource } from '../../../kit/entry';
import { plain, plural, shortened, tex } from '../../../kit/words';
import { argument } from './argument';
import { automatonIn } from './automata';
import { drawCharts } from './charts';
import { learner, MOST_RED } from './learner';
import { proof } from './proof';
import { regularTarget } from './target';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Regular languages from an informant',
  kind: 'learner',
  sources: ['Gold 1967', 'Oncina and García 1992'],
  order: 5,
  blurb: 'The tree of the positive words folds into an automaton, as far as the negative words allow.',
  statement: tex`One learner [[Ex|learns in the limit]] every regular language over the letters $0$ and $1$, from every [[informant]] for it.`,
  idea: tex`Start with a tree that accepts just the positive words, and merge its states wherever no negative word objects. Two states that should be one can always be merged. Two that should not are told apart by some pair of words, and in time the informant has shown all the pairs that are needed.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'The result is Gold’s, and the learner is Oncina and García’s RPNI, in its later form with red and blue states. Accounts differ on the order of the blue states: ours go by the word that leads to them through red states. The arrangement of the proof is ours, and so is the short cut, which changes no guess. To test a merge quickly, the paths of the negative words are kept in the tree, unseen, and fold along with it.',
    },
  ],
  notable: 'a change of mind',
  cost: `Linear once the guess has settled. Before that, each word that the guess gets wrong needs a fresh folding, since it may undo the very first merge. A folding copies the tree and tries pairs of states. So a target that keeps the guess changing and growing, such as the palindromes, takes time that is quadratic or worse. A guess may have ${MOST_RED} states.`,
  parameters: { target: regularTarget, text: informant('words') },
  presets: [
    {
      name: 'evenly many 1s',
      about:
        'Two states are enough. Go to the last change of mind, and step through its folding line by line.',
      values: { target: 'evenly many 1s', text: 'ascending' },
      stages: 60,
      pointAt: 12,
    },
    {
      name: 'ends in 01',
      about: 'Several guesses fit the data and are wrong, before the three states are found.',
      values: { target: 'ends in 01' },
      stages: 150,
      pointAt: 44,
    },
    {
      name: 'multiples of three',
      about:
        'The words are numbers in binary, and the target is given as a table. The states that the learner finds are the three remainders.',
      values: { target: 'multiples of three' },
      stages: 150,
      pointAt: 52,
    },
    {
      name: 'positive words only',
      about:
        'Nothing refuses a merge, so one state remains. Type a negative word, such as `1-`, and see it split.',
      values: { text: '11+, 0+, 101+, 011+, 1001+, 1111+' },
      stages: 7,
      pointAt: 5,
    },
    {
      name: 'a late word',
      about:
        'The target lacks only 010, and that word is held back. One state fits everything until it comes.',
      values: { target: 'ε | 0 | 01 | (1 | 00 | 011 | 010Σ)Σ*', text: 'ascending, delay 010 until 60' },
      stages: 400,
      pointAt: 60,
    },
    {
      name: 'not regular',
      about: 'No automaton counts without bound. Each guess fits the sample, and the guesses keep growing.',
      values: { target: 'as many 0s as 1s' },
      stages: 300,
      pointAt: 130,
    },
  ],

  predict(values) {
    const { target } = textSource('set', values.text, values.target);
    if (!target)
      return 'Each guess agrees with all the words before it. If they begin an informant for a regular language, the guesses on it settle on that language.';
    const automaton = automatonIn(target);
    return automaton
      ? `The target (${plain(shortened(target.name(String), 80))}) is regular, so the guesses settle on its least automaton, which has ${plural(automaton.accepting.length, 'state')}.`
      : 'If the program’s language is regular, the guesses settle on its least automaton. Otherwise each guess is wrong on some word, and they change for ever.';
  },

  construct(run, values) {
    const moves = onText(run, textSource('set', values.text, values.target), learner);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
