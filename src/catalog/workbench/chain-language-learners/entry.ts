import { defineEntry, learnerParameter, shelf, target, text } from '../../../kit/entry';
import { CONFIDENT_LEARNERS } from '../../languages/confident-union/opponents';
import { VACILLATORY, VACILLATORY_SHELF } from '../../languages/vac-to-confident/opponents';
import { chainOf } from '../lib/chain';
import { chainParameter } from '../lib/links';

const [gold] = CONFIDENT_LEARNERS;

export default defineEntry({
  ...chainOf('set'),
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
    opponent: learnerParameter('First learner', 'The first learner', '', [...VACILLATORY, gold]),
    second: learnerParameter(
      'Second learner',
      'The second learner',
      'Theorem 19 unites with it. It must be confident.',
      [gold],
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
        opponent: VACILLATORY[0].name,
        second: gold.name,
        target: 'evens',
        text: 'ascending',
        shelf: VACILLATORY_SHELF,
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
