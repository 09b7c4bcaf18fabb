import { defineEntry, onText, target, text, textSource } from '../../../kit/entry';
import { PeriodicSet } from '../../../kit/mathematics';
import { exactTarget } from '../../../kit/verdicts';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Guess my set',
  kind: 'learner',
  sources: ['Gold 1967'],
  order: 1,
  blurb:
    'Numbers arrive one by one, and you must guess the set. If it is finite, a simple rule ends up right.',
  statement: 'One [[learner]] can learn every finite set of numbers [[Ex|in the limit]].',
  idea: 'Always guess that the set is just the numbers seen so far. A finite set runs out of new numbers, and from then on the guess is right and stays the same. The learner never knows when that has happened, and it does not need to.',
  proof,
  argument,
  notable: 'a new guess',
  cost: 'Linear in the number of stages.',
  parameters: { target: target('set'), text: text('set') },
  presets: [
    {
      name: 'three numbers',
      about: 'Each new number changes the guess. Pauses and repeats do not.',
      values: { target: '{1, 3, 4}', text: '3, #, 1, 3, 4, (1, #, 3, 3, 4)*' },
      stages: 40,
      pointAt: 12,
    },
    {
      name: 'a late number',
      about: 'The guess stands for a long time. Does that make it right?',
      values: { text: `3, #, 1, ${'3, 1, #, 1, 3, '.repeat(6)}4, (1, #, 3, 3, 4)*` },
      stages: 100,
      pointAt: 36,
    },
    {
      name: 'all numbers',
      about: 'This set is infinite. New numbers never stop, so the guess never settles.',
      values: { target: 'N', text: 'ascending' },
      stages: 60,
      pointAt: 8,
    },
  ],
  predict(values) {
    const set = exactTarget(textSource('set', values.text, values.target));
    return set instanceof PeriodicSet && !set.isFinite
      ? 'This set is infinite, so the guess changes for ever, and is never right.'
      : 'If the hidden set is finite, the guess is right from the stage at which its last member arrives.';
  },
  construct(run, values) {
    const moves = onText(run, textSource('set', values.text, values.target), learner);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
