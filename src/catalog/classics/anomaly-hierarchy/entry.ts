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
import { EX, exWithErrors } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { holeAdversary } from '../lib/hole/adversary';
import { guessFirstValue } from '../lib/hole/learner';
import { HOLE_OPPONENTS } from '../lib/hole/opponents';
import { shelfTarget, shelfWithTarget, shelvedSource } from '../lib/hole/parameters';
import { judgeHole } from '../lib/hole/verdicts';
import { argument } from './argument';
import { drawDuel, drawLearner } from './charts';
import { proof } from './proof';

const SHELF = `zeros = (0)*
ones = (1)*
squares with a hole:
    def main(x):
        while x == 5:
            pass
        return x * x + 2`;

const TARGETS = ['x * x + 2', '0, 0, 0, 7, (0)*', '1, 4, 1, 4, (1)*', 'self: x * x'].map((name) => ({
  name,
}));

export default defineEntry({
  title: 'One error buys more',
  kind: 'duel',
  sources: ['Case and Smith 1983'],
  order: 9,
  blurb: 'A learner whose last program may fail in one place can learn what no exact learner can.',
  statement: tex`The computable functions $f$ that program $f(0)$ computes with at most one [[anomaly]] can be learnt with one anomaly, but not [[Ex|exactly]].`,
  idea: tex`A program with one hole describes two functions equally well. An exact learner must tell them apart, and so must change its guess on one of them. The adversary then fills the hole that way, and opens another.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'The result is Case and Smith’s. The arrangement is ours: the adversary only compares guesses, and goes on writing zeros while the learner is silent, so the learner need not be total.',
    },
  ],
  notable: 'the guess changes',
  cost: 'A stage puts one question to the learner, so it is linear if that learner keeps a small state. One that makes tables reads or copies all its data at each fork, and is quadratic.',
  reading: 'function',
  relations: [
    {
      domain: 'functions',
      left: 'Ex¹',
      is: 'separated',
      right: 'Ex',
      witness: 'the functions that program f(0) computes with at most one anomaly',
    },
  ],
  playable: 'strings',
  parameters: {
    half: halfParameter(
      'The adversary builds a function against your learner.',
      'The learner “guess f(0)” reads your function.',
    ),
    opponent: forAdversary(
      learnerParameter('Learner M', 'M', 'It tries to learn the class with no anomaly.', HOLE_OPPONENTS),
    ),
    target: forLearner(shelfTarget('', TARGETS)),
    text: forLearner(text('function')),
    shelf: shelf('function', 'The programs that small values of $f(0)$ name.'),
  },
  presets: [
    {
      name: 'the hole moves on',
      about:
        'This learner makes a new table after every third value. Each time, the hole is filled and moves on.',
      values: {
        half: 'adversary',
        opponent: 'tables in threes',
        target: 'x * x + 2',
        text: 'canonical',
        shelf: SHELF,
      },
      stages: 80,
      pointAt: 18,
    },
    {
      name: 'the hole stays',
      about: tex`This learner always guesses $f(0)$. The hole stays, and so its guess is wrong there for both functions.`,
      values: { opponent: 'first value' },
      stages: 60,
      pointAt: 16,
    },
    {
      name: 'three repairs',
      about: 'This learner patches its guess three times. The fourth hole stays.',
      values: { opponent: 'three repairs' },
      stages: 80,
      pointAt: 20,
    },
    {
      name: 'waiting at the hole',
      about: tex`This learner runs program $f(0)$ before it answers. At the hole it waits for ever, while the zeros go on.`,
      values: { opponent: 'checks before it speaks' },
      stages: 40,
      pointAt: 8,
    },
    {
      name: 'one anomaly',
      about: tex`The learner “guess $f(0)$” reads $x^2 + 2$. Program $2$ computes that, except at $5$.`,
      values: { half: 'learner' },
      stages: 40,
      pointAt: 12,
    },
    {
      name: 'two anomalies',
      about: 'Program $1$ is wrong for this function in two places, so it is outside the class.',
      values: { half: 'learner', target: '1, 4, 1, 4, (1)*' },
      stages: 40,
      pointAt: 12,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? shelfWithTarget(values) : values.shelf),
  predict: ({ half }) =>
    half === 'learner'
      ? 'The guess never changes. It has at most one anomaly just if the function is in the class.'
      : tex`Whatever $M$ is, it never settles on $\varphi_e$, or it fails on one of the two fillings of a hole that stays.`,
  construct(run, values) {
    if (values.half === 'learner') {
      const reading = onText(run, shelvedSource(values), guessFirstValue);
      drawLearner(reading);
      run.check(reading.outputs(), reading.source, [exWithErrors(1), EX]);
      return reading;
    }
    const duel = inDuel(run, values.opponent, holeAdversary);
    drawDuel(duel);
    judgeHole(duel);
    return duel;
  },
});
