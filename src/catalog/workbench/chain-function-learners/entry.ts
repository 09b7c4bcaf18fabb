import { defineEntry, learnerParameter, shelf, target, text } from '../../../kit/entry';
import { chainEntry } from '../lib/chain-entry';
import { chainParameter } from '../lib/links';

const LEARNERS = [
  {
    name: 'two names for each table',
    about: 'Vacillates between a table and a padded copy.',
    source: 'def learner(data):\n    return table(data) if len(data) % 2 else pad(table(data))',
  },
  {
    name: 'tables',
    about: 'Consistent on every input.',
    source: 'def learner(data):\n    return table(data)',
  },
];

export default defineEntry({
  ...chainEntry('function'),
  title: 'Chain learners for functions',
  sources: ['Workbench', 'Gao 2012, Theorems 41, 42, 48 and 65'],
  order: 6,
  blurb: 'Make a vacillating learner settle, and then make it essentially consistent.',
  parameters: {
    chain: chainParameter('function', ['Vac → 41', 'Vac → 41 → 48', 'ClassConsPart → 65', 'ConfPart → 42']),
    opponent: learnerParameter('First learner', 'The first learner', '', LEARNERS),
    target: target('function'),
    text: text('function'),
    shelf: shelf('function', 'Programs that the learner may name.'),
  },
  presets: [
    {
      name: 'from vacillation',
      about:
        'Two indices alternate, their amalgam settles, and the last learner has one recurring index that fits the data.',
      values: {
        chain: 'Vac → 41 → 48',
        opponent: LEARNERS[0].name,
        target: '3, 0, 1, 0, 0, 4, (0)*',
        text: 'canonical',
        shelf: 'zeros = (0)*',
      },
      stages: 150,
      pointAt: 40,
    },
    {
      name: 'to iteration',
      about: 'A consistent learner is made iterative, and its outputs do not change at all.',
      values: { chain: 'ClassConsPart → 65', opponent: 'tables' },
      stages: 100,
      pointAt: 24,
    },
  ],
  shelf: (values) => values.shelf,
});
