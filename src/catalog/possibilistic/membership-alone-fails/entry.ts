import { defineEntry, follow } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { ONE } from '../lib/degrees';
import { PAPER, rebuilt } from '../lib/notes';
import { fraction } from '../lib/parameters';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawCharts } from './charts';
import { lengthened } from './long-decimals';
import { opponent } from './opponents';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Membership queries alone are not enough',
  kind: 'duel',
  sources: [`${PAPER}, on unknown precision`],
  order: 6,
  blurb: 'However many digits a learner checks, the degree may have one more.',
  statement: tex`If the [[precision]] of the target is unknown, no non-trivial [[possibilistic]] [[framework]] is learnable from [[MQ|membership queries]] alone.`,
  idea: 'Each query compares the hidden degree with one decimal. Finitely many comparisons leave an interval open. It holds two decimals, and the learner can output only one.',
  proof,
  argument,
  notes: [
    rebuilt('the statement that membership queries alone fail', false),
    {
      kind: 'ours',
      text: tex`The proof in our copy says briefly that a learner which stops cannot tell fine degrees apart. The adversary is our way to make that run. Its learner is even told $\varphi$ and asks only for degrees, since a query about any other formula tells it no more.`,
    },
  ],
  notable: 'the gap narrows, or the learner stops',
  cost: 'One call of the learner a stage, on all answers so far. Degrees are followed to 200 digits.',
  parameters: {
    opponent,
    degree: fraction(
      'First degree v',
      'The degree for which the adversary answers.',
      (degree) => degree === ONE && 'Take a degree below 1, so that there is room above it.',
    ),
  },
  presets: [
    {
      name: 'right, and still beaten',
      about: tex`The learner finds $0.5$ exactly. It would have said the same of $0.501$.`,
      values: { opponent: 'two digits', degree: '0.5' },
      stages: 100,
      pointAt: 7,
    },
    {
      name: 'stops too soon',
      about: tex`Two digits cannot express $0.375$, so the learner already fails on the first target.`,
      values: { degree: '0.375' },
      stages: 100,
      pointAt: 7,
    },
    {
      name: 'five zeros',
      about:
        'This learner adapts its precision, and takes five zeros for the end. The twin has one digit more.',
      values: { opponent: 'five zeros' },
      stages: 100,
      pointAt: 12,
    },
    {
      name: 'never sure',
      about: 'This learner is never wrong, because it never answers.',
      values: { opponent: 'never sure' },
      stages: 100,
      pointAt: 14,
    },
  ],
  predict: () =>
    tex`Either $N$ never stops on the first target, or its output is wrong for that target or for its twin.`,
  construct(run, values) {
    const low = lengthened(values.degree);
    const moves = follow(run, adversary, values.opponent, low);
    drawCharts(moves, low);
    giveVerdicts(moves, low);
    return moves;
  },
});
