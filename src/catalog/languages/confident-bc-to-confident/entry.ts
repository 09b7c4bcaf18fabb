import {
  defineEntry,
  learnerParameter,
  onText,
  shelf,
  stepsPerStage,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { STEPS } from '../../../kit/mathematics';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { CONVERGING } from './opponents';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'The last seam in a run of conjectures',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 20'],
  order: 20,
  blurb:
    'When the sets settle but the indices never do, keep returning to the conjecture at which they settled.',
  statement:
    'If a [[BC]] learner settles on one set on *every* text, its class is [[confident|confidently partially learnable]].',
  idea: 'The learner may never repeat an index, but its conjectures end in an unbroken run of equal sets. The first of that run is the only one that differs from the one before and agrees with all after. Both facts gather evidence in the limit, and each new piece earns it another output.',
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`Theorem 20 sets no limit on the work of a stage. At stage $t$ we compare only the first $7\sqrt t$ conjectures, which keeps the cost linear, and pad with the position and the difference at once. When nothing is owed we repeat the last output, where the thesis takes a new index. If the sets settle, the same conjecture recurs.`,
    },
  ],
  notable: 'a seam opens or heals, or another one leads',
  cost: 'Linear in the number of stages: stage s compares 7√s conjectures.',
  relations: [{ domain: 'languages', left: 'confident BC', is: 'included', right: 'ConfPart' }],
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'Its sets should settle on every text.', CONVERGING),
    target: target('set'),
    text: text('set'),
    shelf: shelf('set', 'Sets that M can name by number.'),
    steps: stepsPerStage,
  },
  presets: [
    {
      name: 'a last seam',
      about:
        'The conjectures change their set twice. Only the last change is followed by agreement for good.',
      values: {
        opponent: 'restless rays',
        target: '[2, inf)',
        text: 'ascending, delay 2 until 6, delay 3 until 7, delay 4 until 3, delay 5 until 4',
        shelf: 'evens\nlate 6 = evens, 6 at 240',
        steps: String(STEPS),
      },
      stages: 150,
      pointAt: 36,
    },
    {
      name: 'right from the start',
      about: 'All conjectures name one set. There is no seam, and the very first conjecture recurs.',
      values: { text: 'ascending' },
      stages: 150,
      pointAt: 30,
    },
    {
      name: 'a seam that heals',
      about:
        'One program is slow to list 6, so there seems to be a seam. At stage 23 it closes, and the first conjecture takes over.',
      values: { opponent: 'one slow program', target: 'evens', text: 'ascending' },
      stages: 150,
      pointAt: 21,
    },
    {
      name: 'sets that never settle',
      about: 'This learner is outside the theorem. Every conjecture opens a seam, and none lasts.',
      values: { opponent: 'the finite sets', target: 'N', text: 'ascending' },
      stages: 150,
      pointAt: 30,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    "If the sets that $M$ names settle on this text, exactly one output of $M'$ recurs, and it names the set that they settle on. Otherwise nothing is promised.",

  construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const moves = onText(run, source, learner, values.opponent, values.steps);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
