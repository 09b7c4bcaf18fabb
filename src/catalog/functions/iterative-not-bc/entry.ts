import {
  choice,
  defineEntry,
  forAdversary,
  forLearner,
  inDuel,
  learnerParameter,
  onText,
  text,
} from '../../../kit/entry';
import { BC, PARTIAL } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { half, smallShelf } from '../lib/learner-half';
import { recurringValueBackground } from '../lib/membership';
import { FIRST_VALUE, SHELF_OF_THREE, TABLES } from '../lib/opponents';
import { indexedSource, shelfTarget, shelfWithTarget, targetIndex } from '../lib/shelf-target';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawDuel, drawLearner } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { judgeDuel } from './verdicts';

const OPPONENTS = [
  TABLES,
  {
    name: 'last value',
    about: 'The iterative learner of the proof: it takes the last value for an index.',
    source: 'def learner(data):\n    return data[-1]',
  },
  {
    name: 'cautious',
    about: 'Trusts the first value, unless the last three are equal: then it trusts those.',
    source: 'def learner(data):\n    return data[-1] if data[-3:] == [data[-1]] * 3 else data[0]',
  },
  FIRST_VALUE,
];

const TARGETS = ['me() if x % 4 == 1 else x + 5', 'self: x + 5', '(1, 2)*'].map((name) => ({ name }));

export default defineEntry({
  title: 'Echo the last value',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 66'],
  order: 66,
  blurb: 'If a function’s one recurring value is its index, a learner needs no memory at all.',
  statement: tex`Take the [[recursive]] $f$ in which exactly one value occurs infinitely often, and is an index of $f$. This class has a total [[iterative]] [[partial|partial learner]], but is not [[BC]].`,
  idea: tex`Partial learning asks only which guess recurs, and here the data answer that themselves. A BC learner has another task: it must predict, even on a long constant stretch. The adversary lures it with such a stretch, contradicts it, and signs the function with its own index.`,
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: tex`The print contradicts a prediction $p$ with $p + 1$. A learner that always predicts $0$ then makes $1$ recur beside $e$, and the function leaves the class. We go above all earlier values as well. The preset “as printed” shows the difference.`,
    },
    {
      kind: 'ours',
      text: tex`The print searches all blocks of large values, and uses the fixed point $b$ only to show that the search ends. That argument needs just the blocks $b^n$, so we search those.`,
    },
  ],
  notable: 'N is contradicted, a search begins to look stuck, or the learner changes its mind',
  cost: 'One question to N a stage. A search that has run for n stages resumes n computations in the next, so one that never ends is quadratic.',
  relations: [
    {
      domain: 'functions',
      left: 'ItPart',
      is: 'separated',
      right: 'BC',
      witness: 'the functions whose one recurring value is an index of theirs',
    },
  ],
  playable: 'strings',
  parameters: {
    half: half(),
    opponent: forAdversary(learnerParameter('Learner N', 'N', 'It is given the whole text.', OPPONENTS)),
    variant: forAdversary(
      choice('Rule', 'Which value contradicts a prediction p.', {
        repaired: 'One above p and all values so far.',
        'as printed': 'p + 1. The blocks before it are still our copies of b.',
      }),
    ),
    target: forLearner(shelfTarget('It is in the class if only `me()` recurs in it.', TARGETS)),
    text: forLearner(text('function')),
    shelf: smallShelf(),
  },
  presets: [
    {
      name: 'always contradicted',
      about: tex`$N$ predicts $0$ every time, and is wrong every time. All values climb, except $e$.`,
      values: {
        half: 'adversary',
        opponent: 'tables',
        variant: 'repaired',
        target: TARGETS[0].name,
        text: 'canonical',
        shelf: SHELF_OF_THREE,
      },
      stages: 60,
      pointAt: 10,
    },
    {
      name: 'as printed',
      about: tex`The printed rule answers each $0$ with $1$. Now two values recur, and $\varphi_e$ is not in the class.`,
      values: { variant: 'as printed' },
      stages: 60,
      pointAt: 10,
    },
    {
      name: 'lured by a block',
      about: tex`$N$ predicts only after three equal values. So the blocks have length three.`,
      values: { opponent: 'cautious' },
      stages: 90,
      pointAt: 21,
    },
    {
      name: 'no prediction',
      about: tex`$N$ keeps to $e$, which waits for $N$. The search never ends, and $N$ fails on $\varphi_b$.`,
      values: { opponent: 'first value' },
      stages: 40,
      pointAt: 12,
    },
    {
      name: 'the echo',
      about: 'Every fourth value is the target’s index. All other guesses are wrong, and none comes back.',
      values: { half: 'learner' },
      stages: 80,
      pointAt: 29,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? shelfWithTarget(values) : values.shelf),
  predict(values) {
    if (values.half === 'learner')
      return tex`The guesses that recur are the values that recur. The learner succeeds just if $f$ is in the class.`;
    return values.variant === 'repaired'
      ? tex`$N$ is wrong infinitely often on $\varphi_e$, or on some $\varphi_b$. That function is in the class, and the echo learns it.`
      : tex`$N$ is still contradicted, but under the printed rule $\varphi_e$ need not be in the class.`;
  },
  construct(run, values) {
    if (values.half === 'learner') {
      const source = indexedSource(values);
      const reading = onText(run, source, learner);
      drawLearner(reading, targetIndex(values));
      run.check(reading.outputs(), source, [PARTIAL], recurringValueBackground(source));
      run.check(reading.outputs(), source, [BC]);
      return reading;
    }
    const asPrinted = values.variant === 'as printed';
    const duel = inDuel(run, values.opponent, adversary, asPrinted);
    drawDuel(duel);
    judgeDuel(duel, asPrinted);
    return duel;
  },
});
