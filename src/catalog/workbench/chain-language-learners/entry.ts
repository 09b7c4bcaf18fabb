import { defineEntry, learnerParameter, shelf, target, text } from '../../../kit/entry';
import { chainEntry } from '../lib/chain-entry';
import { chainParameter } from '../lib/links';
import { CHAINED_LEARNERS, CHAINED_SHELF, GOLD_LEARNER } from '../lib/starters';

export default defineEntry({
  ...chainEntry('set'),
  title: 'Chain learners for languages',
  sources: ['Workbench', 'Gao 2012, Theorems 17 to 20'],
  order: 5,
  blurb: 'Make a vacillating learner confident, and then unite it with another.',
  parameters: {
    chain: chainParameter('set', [
      'Vac → 18 → 17',
      'Vac → 18 → 17 → 19',
      'ConfPart → 19',
      'confident BC → 20',
    ]),
    opponent: learnerParameter('First learner', 'The first learner', '', CHAINED_LEARNERS),
    second: learnerParameter(
      'Second learner',
      'The second learner',
      'Theorem 19 unites with it. It must be confident.',
      [GOLD_LEARNER],
    ),
    target: target('set'),
    text: text('set'),
    shelf: shelf('set', 'The sets that the learners name.'),
  },
  presets: [
    {
      name: 'the first learner’s set',
      about:
        'The first learner wavers between two indices of the evens. The second is wrong here, and the union sides with the first.',
      values: {
        chain: 'Vac → 18 → 17 → 19',
        opponent: CHAINED_LEARNERS[0].name,
        second: GOLD_LEARNER.name,
        target: 'evens',
        text: 'ascending',
        shelf: CHAINED_SHELF,
      },
      stages: 200,
      pointAt: 60,
    },
    {
      name: 'the second learner’s set',
      about: 'On a finite set only the second learner is right, and the same chain now sides with it.',
      values: { target: '{1, 2, 5}', text: 'ascending, repeats 50%' },
      stages: 200,
      pointAt: 60,
    },
  ],
  shelf: (values) => values.shelf,
});
