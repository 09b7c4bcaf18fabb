import {
  defineEntry,
  forAdversary,
  forLearner,
  halfParameter,
  inDuel,
  learnerParameter,
  onText,
  shelf,
  text,
} from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { HOLE_OPPONENTS } from '../lib/hole/opponents';
import { shelfTarget, shelfWithTarget, shelvedSource } from '../lib/hole/parameters';
import { judgeHole } from '../lib/hole/verdicts';
import { argument } from './argument';
import { drawDuel, drawLearner } from './charts';
import { besideTheHole, learner } from './learner';
import { proof } from './proof';
import { ROUGH_LEARNERS } from './rough-learners';
import { judgeSplicing } from './verdicts';

/** A shelf whose program 0 computes the squares, after those lines. */
const squaresExcept = (...lines: string[]) =>
  [
    'nearly squares:',
    '    def main(x):',
    ...[...lines, 'return x * x'].map((line) => `        ${line}`),
    'identity = x',
  ].join('\n');

export default defineEntry({
  title: 'Paving over the errors',
  kind: 'transformation',
  sources: ['Steel, in Case and Smith 1983', 'Barzdin 1974'],
  order: 10,
  reading: 'function',
  blurb: 'A learner that may keep changing its program can repair finitely many errors without finding them.',
  statement: tex`Every class of functions that is learnable with finitely many [[anomaly|anomalies]] ($\mathrm{Ex}^*$) is [[BC]]-learnable. Hence some class is BC-learnable and not [[Ex]]-learnable.`,
  idea: 'Copy the data over the start of the faulty program. Sooner or later the data cover its last error, and from then on every guess is right. Nobody knows when that is, so the copying never stops, and the index never settles.',
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'That BC is larger than Ex is due to Barzdin, and the inclusion to Steel. The arrangement is ours: we get the first from the second, with the adversary of the entry on anomalies.',
    },
  ],
  notable: 'E changes its mind; in the duel, the hole moves',
  cost: 'Linear in the stages, unless a learner rereads or tabulates all its data, as the two opponents that make tables do. Then it is quadratic.',
  relations: [
    {
      domain: 'functions',
      left: 'Ex*',
      is: 'included',
      right: 'BC',
      source: 'Steel, in Case and Smith 1983',
    },
    {
      domain: 'functions',
      left: 'BC',
      is: 'separated',
      right: 'Ex',
      witness: 'the functions that program f(0) computes with at most one anomaly',
    },
  ],
  playable: 'strings',
  parameters: {
    half: halfParameter(
      'The moving hole defeats your Ex learner M, while S copes.',
      'S repairs the guesses of your Ex* learner E.',
    ),
    opponent: forAdversary(
      learnerParameter('Learner M', 'M', 'It tries to settle on a program with no anomaly.', HOLE_OPPONENTS),
    ),
    learner: forLearner(
      learnerParameter(
        'Learner E',
        'E',
        'It should settle on a program with finitely many anomalies.',
        ROUGH_LEARNERS,
      ),
    ),
    target: forLearner(shelfTarget()),
    text: forLearner(text('function')),
    shelf: shelf('function', 'Programs that a learner can name by small numbers.'),
  },
  presets: [
    {
      name: 'two anomalies',
      about: 'The program of $E$ is undefined at $2$, and wrong at $5$. After six values both are covered.',
      values: {
        half: 'learner',
        opponent: 'tables in threes',
        learner: 'program 0',
        target: 'x * x',
        text: 'canonical',
        shelf: squaresExcept('if x == 2:', '    return None', 'if x == 5:', '    return 0'),
      },
      stages: 40,
      pointAt: 5,
    },
    {
      name: 'a late anomaly',
      about: 'The only error is at $50$. The first fifty guesses of $S$ fit all their data, and are wrong.',
      values: { shelf: squaresExcept('if x == 50:', '    return 0') },
      stages: 140,
      pointAt: 52,
    },
    {
      name: 'slow to decide',
      about: 'While the guess of $E$ has infinitely many anomalies, copying cannot help. Then $E$ settles.',
      values: { learner: 'slow to decide' },
      stages: 60,
      pointAt: 9,
    },
    {
      name: 'too many errors',
      about: 'This program is wrong at every third place, so there is always an error ahead of the data.',
      values: { shelf: squaresExcept('if x % 3 == 2:', '    return 0') },
      stages: 60,
      pointAt: 8,
    },
    {
      name: 'the moving hole',
      about: 'The hole moves at each change of $M$’s mind, so $M$ never settles. $S$ just paves it over.',
      values: { half: 'adversary' },
      stages: 80,
      pointAt: 18,
    },
    {
      name: 'the hole stays',
      about: '$M$ keeps one guess for both fillings, while $S$ has a different one for each.',
      values: { half: 'adversary', opponent: 'first value' },
      stages: 60,
      pointAt: 12,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? shelfWithTarget(values) : values.shelf),
  predict: ({ half }) =>
    half === 'learner'
      ? 'If $E$ settles on a program with finitely many anomalies, almost all guesses of $S$ are right. Their indices never settle.'
      : tex`$M$ never settles on $\varphi_e$, or it fails on a filling of a hole that stays. $S$ BC-learns that function in either case.`,
  construct(run, values) {
    if (values.half === 'adversary') {
      const duel = inDuel(run, values.opponent, besideTheHole);
      drawDuel(duel);
      judgeHole(duel);
      return duel;
    }
    const moves = onText(run, shelvedSource(values), learner, values.learner);
    drawLearner(moves);
    judgeSplicing(moves);
    return moves;
  },
});
