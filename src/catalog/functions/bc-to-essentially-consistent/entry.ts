import {
  choice,
  count,
  defineEntry,
  learnerParameter,
  onText,
  shelf,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { TABLES } from '../lib/first-value-opponents';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const SHELF = `p:
    def main(x):
        # Slow, and wrong at 4.
        for _ in range(3 * x):
            pass
        return 9 if x == 4 else x % 4
quick = x % 4`;

const OPPONENTS = [
  {
    name: 'copy half',
    about: 'Copies the first half of the data, and then follows program 0.',
    source: 'def learner(data):\n    return splice(data[:len(data) // 2], 0)',
  },
  {
    name: 'restless',
    about: 'Guesses zeros for a while, and then a new index of program 1 each time.',
    source: 'def learner(data):\n    return table(data[:3]) if len(data) < 8 else pad(1, len(data))',
  },
  TABLES,
];

export default defineEntry({
  title: 'Credit for matching the data',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 48'],
  order: 48,
  blurb: 'A guess earns one output for each value that it gets right, so wrong guesses run out.',
  statement: tex`Every [[BC|behaviourally correctly]] learnable class of recursive functions is [[essentially-consistent|essentially class consistently partially learnable]].`,
  idea: 'A BC learner is almost always right, but may never repeat an index. So keep its old guesses, and let each be output once for every value that it reproduces. The few wrong guesses spend their credit and fall silent, while a right one earns for ever.',
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: tex`The print outputs $e$ at least $s$ times if $\varphi_{e,s}$ matches $f$ on $0, \dots, s$. One $s$ bounds both length and time, so a correct program that needs $3x$ steps earns only finite credit. We let the time grow apart from the length. The preset “as printed” shows the difference.`,
    },
    {
      kind: 'ours',
      text: tex`The print says neither in which order to pay nor what to output when nothing is owed. We pay the earliest guess first, so that a repeat comes soon, and otherwise pass on $M$’s guess: a fixed filler could recur and be inconsistent.`,
    },
  ],
  notable: 'a guess is chosen for the first time, or is found wrong',
  cost: 'At most quadratic in the number of stages, beside the cost of M.',
  relations: [{ domain: 'functions', left: 'BC', is: 'included', right: 'EssConsPart' }],
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It should BC-learn the target.', OPPONENTS),
    target: target('function'),
    text: text('function'),
    shelf: shelf('function', 'Programs that $M$ may build on.'),
    rule: choice('Credit', 'How a guess earns outputs.', {
      repaired: 'The length matched so far.',
      'as printed': 'The largest s such that s steps match the places up to s.',
    }),
    steps: count('Steps a stage', 'How many machine steps each stage buys.', 1, 100_000),
  },
  presets: [
    {
      name: 'a slow program',
      about: tex`$M$ copies half the data, then follows a slow $p$ that errs at $4$. Wrong guesses run dry, and right ones take turns.`,
      values: {
        opponent: 'copy half',
        target: 'x % 4',
        text: 'canonical',
        shelf: SHELF,
        rule: 'repaired',
        steps: '1',
      },
      stages: 300,
      pointAt: 110,
    },
    {
      name: 'never the same index',
      about: tex`$M$ gives a new index at every stage. The first correct one is fast enough to take almost all the outputs.`,
      values: { opponent: 'restless' },
      stages: 200,
      pointAt: 50,
    },
    {
      name: 'as printed',
      about:
        'The slow program again. Each correct guess earns only for the values that it copied, so each falls silent in turn and nothing recurs.',
      values: { rule: 'as printed' },
      stages: 300,
      pointAt: 110,
    },
    {
      name: 'not BC',
      about: tex`Every guess of $M$ is wrong on this target. Each has a turn, and new ones never stop coming.`,
      values: { opponent: 'tables' },
      stages: 200,
      pointAt: 40,
    },
  ],

  shelf: (values) => values.shelf,

  predict: ({ rule }) =>
    rule === 'repaired'
      ? 'If almost all of $M$’s guesses on this text are correct, so are almost all outputs, and exactly one recurs.'
      : tex`As printed, a correct guess recurs only if, for infinitely many $s$, it computes $f[s]$ in $s$ steps a place. $M$ need make no such guess.`,

  construct(run, values) {
    const source = textSource('function', values.text, values.target);
    const printed = values.rule === 'as printed';
    const moves = onText(run, source, learner, values.opponent, values.steps, printed);
    drawCharts(moves);
    giveVerdicts(moves, values.steps, printed);
    return moves;
  },
});
