import {
  choice,
  count,
  defineEntry,
  learnerParameter,
  onText,
  shelf,
  target,
  text,
} from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { knownTargetSource, shelfWithKnownTarget } from '../lib/known-target';
import { TABLES } from '../lib/opponents';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction, FREE_ROWS, MOST_ROWS } from './construction';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const OPPONENTS = [
  {
    name: 'many names',
    about:
      'Names program 0 at every third datum, and otherwise a new index of it. If it does not fit, a table.',
    source: `def start():
    return [], True

def step(state, datum):
    data, fits = state
    fits = fits and phi(0, len(data), 500) == datum
    data.append(datum)
    if not fits:
        return (data, fits), table(data)
    return (data, fits), 0 if len(data) % 3 == 0 else pad(0, len(data))`,
  },
  TABLES,
  {
    name: 'one early slip',
    about: 'Guesses tables, except that on two data it guesses all zeros. It is only essentially consistent.',
    source: 'def learner(data):\n    return table([] if len(data) == 2 else data)',
  },
];

export default defineEntry({
  title: 'Guesses cut to one-one',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 57'],
  order: 57,
  blurb: 'Cutting each program back to where the learner names it leaves no function listed twice.',
  statement: tex`Every [[class-consistent|class consistently partially learnable]] class lies in a [[one-one-numbering|one-one numbering]] whose total members are class consistently partially learnable. The same holds for [[essentially-consistent|essential class consistency]].`,
  idea: 'A learner may use many indices for one function, so its guesses do not form a one-one list. Let each guess grow only as far as the learner makes that guess on its values. The recurring index then grows into the whole function, and every other one stops at a length of its own.',
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: tex`The print has a row for each pair of a function and a guess $a$, and compares only rows with different $a$. Two functions that share an early guess can give the same finite row twice. We have one row for each $a$. The print first cuts each $\varphi_e$ back to where $M$ says $e$, which keeps every function that is learnt; the preset “as printed” runs its rows for two of these.`,
    },
    {
      kind: 'ours',
      text: tex`For essential class consistency the thesis says only that the proof is analogous. The rows of the last claim are ours, and are not run.`,
    },
    {
      kind: 'ours',
      text: tex`The numbering has a row for every index $a$. We run those that $M'$ guesses on the text or on the first three programs of the shelf.`,
    },
  ],
  notable: 'a new row is listed',
  cost: `Each row runs M afresh, for a fixed number of steps a stage. After ${FREE_ROWS} rows only guesses that come back get one, and after ${MOST_ROWS} only those that keep recurring.`,
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It should be consistent on the class.', OPPONENTS),
    target: target('function', 'It joins the shelf, last.'),
    text: text('function'),
    shelf: shelf('function', 'Other members of the class. The guesses on the first three get rows too.'),
    rows: choice('Rows', 'What the numbering is indexed by.', {
      repaired: 'One row for each guess.',
      'as printed':
        'One row for each function and guess. The functions are those of the shelf, which the print has if M learns them.',
    }),
    steps: count('Steps a stage', 'How many machine steps each row gets in a stage.', 1, 100_000),
  },
  presets: [
    {
      name: 'one function, many names',
      about:
        'Every guess is an index of the target. Those made once become finite rows of different lengths, and the one that recurs becomes the target.',
      values: {
        opponent: 'many names',
        target: '(1, 2, 3, 4)*',
        text: 'canonical',
        shelf: '',
        rows: 'repaired',
        steps: '300',
      },
      stages: 100,
      pointAt: 13,
    },
    {
      name: 'a shared first guess',
      about: tex`Two functions open with $1$, and so with one guess. It gets one row.`,
      values: { opponent: 'tables', target: '1, 1, (0)*', shelf: '1, 2, (0)*' },
      stages: 60,
      pointAt: 10,
    },
    {
      name: 'as printed',
      about:
        'The same two functions. The shared guess gets a row for each, and both rows stop after one value.',
      values: { opponent: 'tables', target: '1, 1, (0)*', shelf: '1, 2, (0)*', rows: 'as printed' },
      stages: 60,
      pointAt: 10,
    },
    {
      name: 'essentially consistent',
      about: tex`$M$ errs once and then learns the target. No row gets past the slip, so the target is never listed. Such a learner needs the rows of the last claim.`,
      values: { opponent: 'one early slip', target: '1, 2, 3, (0)*' },
      stages: 60,
      pointAt: 14,
    },
  ],
  shelf: shelfWithKnownTarget,
  predict: ({ rows }) =>
    rows === 'repaired'
      ? 'No two rows are the same function. If $M$ is consistent on all of the text and learns the target, one row grows into it.'
      : 'As printed, two functions that share a guess and then both leave it give the same finite row.',
  construct(run, values) {
    const source = knownTargetSource(values);
    const moves = onText(run, source, construction, values, source.shelved);
    const listed = drawCharts(moves);
    giveVerdicts(moves, listed, values);
    return moves;
  },
});
