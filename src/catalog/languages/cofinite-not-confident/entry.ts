import { defineEntry, inDuel, learnerParameter, shelf } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { judgeFloors } from '../lib/floors/verdicts';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawCharts } from './charts';
import { OPPONENTS } from './opponents';
import { proof } from './proof';

export default defineEntry({
  title: 'No confident learner for the cofinite sets',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 12'],
  order: 12,
  blurb: 'Each new hole spoils one more index, and the floor under the learner’s outputs rises without end.',
  statement: 'The class of all [[cofinite]] sets is not [[confident|confidently partially learnable]].',
  idea: tex`One hole, made or left unmade, is enough to spoil an index. Once the first $n$ indices are all wrong, a learner for the cofinite sets must at some point give them up for good. Doing this for every $n$ builds a text on which it gives up every index.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The thesis cites Theorem 12 without a proof. The argument here is ours, on the pattern of its Theorem 16. The adversary has no oracle, so it sometimes takes data back.`,
    },
  ],
  notable: 'a level is built or undone',
  cost: 'Stage s tests about 1.5√s levels, each with a string of length up to about 8√s, so the run is quadratic. A learner that reads the whole text at each datum makes it up to cubic.',
  relations: [
    { domain: 'languages', left: 'Part', is: 'separated', right: 'ConfPart', witness: 'the cofinite sets' },
  ],
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It tries to learn the cofinite sets.', OPPONENTS),
    shelf: shelf('set', 'The first sets to be diagonalised against.'),
  },
  presets: [
    {
      name: 'a rising floor',
      about:
        'Whenever the floor reaches the learner’s index, a new hole spoils that index and the learner has to move up.',
      values: { opponent: 'every gap is a hole', shelf: 'N\nevens\nslow N = N, pace 40' },
      stages: 120,
      pointAt: 56,
    },
    {
      name: 'confident and wrong',
      about:
        'This learner settles on every text. The floor stops at its last index, which then recurs on a set with more holes.',
      values: { opponent: 'two holes at most' },
      stages: 90,
      pointAt: 66,
    },
    {
      name: 'a floor gives way',
      about:
        'The floors seem firm until the search tries a long silence. Then all levels above 2 are undone.',
      values: { opponent: 'a late return' },
      stages: 100,
      pointAt: 66,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    'Either some level never ends, and a wrong index recurs on a text for a cofinite set, or the floor rises for ever and no index recurs.',

  construct(run, values) {
    const duel = inDuel(run, values.opponent, adversary);
    drawCharts(duel);
    judgeFloors(duel);
    return duel;
  },
});
