import { count, defineEntry, learnerParameter, onText, shelf, text } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { TABLES, TWO_NAMES } from '../lib/first-value-opponents';
import { shelfTarget, shelfWithTarget, shelvedSource } from '../lib/shelf-target';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const shelfWithLiar = (delay: number) => `identity = x
even places:
    def main(x):
        while x % 2:
            pass
        return x * x % 7
slow liar:
    def main(x):
        if x == 2:
            for _ in range(${delay}):
                pass
            return 6
        return x * x % 7
late slip = x * x % 7 if x != 9 else 0
twin = (0, 1, 4, 2, 2, 4, 1)*`;

const LEARNERS = [
  {
    name: 'four tries then two',
    about: 'Guesses 0, 1, 2 and 3 once each, and then alternates between 4 and 5.',
    source: 'def learner(data):\n    n = len(data) - 1\n    return n if n < 4 else 4 + n % 2',
  },
  {
    name: 'always a new name',
    about: 'Pads f(0) differently each time. On self-describing functions it is BC, and not vacillatory.',
    source: 'def learner(data):\n    return pad(data[0], len(data))',
  },
  TWO_NAMES,
  TABLES,
];

export default defineEntry({
  title: 'Mix the guesses that survive',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 41'],
  order: 41,
  blurb: 'For functions, wavering among finitely many indices is no stronger than settling on one.',
  statement:
    'Every [[Vac|vacillatorily learnable]] class of recursive functions is [[Ex|explanatorily learnable]].',
  idea: 'We cannot tell which of finitely many guesses is right, and we need not. A guess with a wrong value gives itself away, and a guess with gaps does no harm. Running all the survivors at once fills the gaps.',
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`A stage buys several machine steps, where the print gives one.`,
    },
  ],
  notable: 'M makes a new guess, or a guess is struck out',
  cost: 'Linear while the survivors answer at once. A survivor with gaps is retried at each gap in each stage, which is quadratic.',
  relations: [{ domain: 'functions', left: 'Vac', is: 'included', right: 'Ex' }],
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'The learner to be transformed.', LEARNERS),
    target: shelfTarget(),
    text: text('function'),
    shelf: shelf('function', 'The programs that small guesses name.'),
    steps: count('Steps a stage', 'How many more machine steps each datum buys.', 1, 100_000),
  },
  presets: [
    {
      name: 'two right indices',
      about: '$M$ never settles. Three of its guesses are struck out, and one with gaps survives harmlessly.',
      values: {
        opponent: 'four tries then two',
        target: 'x * x % 7',
        text: 'canonical',
        shelf: shelfWithLiar(150),
        steps: '10',
      },
      stages: 120,
      pointAt: 40,
    },
    {
      name: 'a late lie',
      about:
        'One guess takes very long over its only wrong value. $N$ looks settled, and then changes once more.',
      values: { shelf: shelfWithLiar(1000) },
      stages: 300,
      pointAt: 240,
    },
    {
      name: 'self-describing',
      about: 'Two indices of one function, and neither can ever be struck out. $N$ keeps both.',
      values: { opponent: 'two names', target: 'self: x % 3' },
      stages: 120,
      pointAt: 16,
    },
    {
      name: 'only BC',
      about: 'Every guess is right, but there are infinitely many. $S$ keeps growing, and $N$ never settles.',
      values: { opponent: 'always a new name', target: 'self: x % 3' },
      stages: 60,
      pointAt: 16,
    },
  ],
  shelf: shelfWithTarget,
  predict: () =>
    'If $M$ makes finitely many different guesses here and one of them is right, $N$ settles on a right index.',
  construct(run, values) {
    const moves = onText(run, shelvedSource(values), learner, values.opponent, values.steps);
    drawCharts(moves);
    giveVerdicts(moves, values.steps);
    return moves;
  },
});
