import { defineEntry, learnerParameter, onText, shelf, text } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { FIRST_VALUE, TABLE_OR_FIRST_VALUE, THREE_FUNCTIONS, TWO_NAMES } from '../lib/first-value-opponents';
import { shelfTarget, shelfWithTarget, shelvedSource } from '../lib/shelf-target';
import { argument } from './argument';
import { chartedPrefixes, drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const SECOND_THOUGHTS = {
  name: 'second thoughts',
  about: 'Guesses a padded copy of f(0) on the first five values and the eighth, and f(0) itself otherwise.',
  source: `def learner(data):
    n = len(data)
    return pad(data[0], 1) if n <= 5 or n == 8 else data[0]`,
};

export default defineEntry({
  title: 'A numbering grown from a learner',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 42'],
  order: 42,
  blurb: 'Name each function by the string on which its recurring guess first appears.',
  statement: tex`Every [[confident|confidently partially learnable]] class lies in a [[one-one-numbering|one-one numbering]], with finite or [[cofinite]] domains, whose total members are so learnable in that numbering.`,
  idea: 'Give every string a function of its own. Only a string with a first-time guess may grow, and only as far as the learner keeps returning to that guess. Confidence lets at most one string grow for ever along each function.',
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
      text: tex`Case (2) of the printed proof says that an extension of an old string is old, which the guesses $0, 0, 1$ contradict. What it concludes holds all the same: the longer string’s member has a value at the other’s hole.`,
    },
    {
      kind: 'ours',
      text: 'Learners here answer only on nonempty strings, so only those get a member. In a run, though not in the proof, data must be below $2^{53}$, so there a member stops growing at a larger value.',
    },
  ],
  notable: 'M makes a new guess',
  cost: 'Linear in the stages, besides M’s own time. The chart runs ten members, each for 100 steps a stage and 30,000 at most.',
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It should be confident.', [
      TABLE_OR_FIRST_VALUE,
      SECOND_THOUGHTS,
      FIRST_VALUE,
      TWO_NAMES,
    ]),
    target: shelfTarget(),
    text: text('function'),
    shelf: shelf('function', 'The programs that small guesses name.'),
  },
  presets: [
    {
      name: 'rays',
      about:
        'The first string grows along the target. Each first zero of a run starts a member that leaves it.',
      values: {
        opponent: 'table or first value',
        target: 'self, (1, 0, 0, 2)*',
        text: 'canonical',
        shelf: THREE_FUNCTIONS,
      },
      stages: 120,
      pointAt: 24,
    },
    {
      name: 'a guess given up',
      about: 'Two indices of the target are guessed. The member of the one that $M$ gives up stays finite.',
      values: { opponent: 'second thoughts' },
      stages: 120,
      pointAt: 24,
    },
    {
      name: 'finite support',
      about: 'Here $f(0)$ names a function that does not extend the data, so the first member never grows.',
      values: { target: '2, 5, 0, 7, 1, (0)*' },
      stages: 120,
      pointAt: 24,
    },
    {
      name: 'not confident',
      about: 'Two guesses recur, so two strings grow along one function. The numbering repeats itself.',
      values: { opponent: 'two names' },
      stages: 120,
      pointAt: 30,
    },
  ],
  shelf: shelfWithTarget,
  predict: () =>
    'If $M$ is confident, no two members are equal and $N$ is confident too. If $M$ also learns this function, $N$ does.',
  construct(run, values) {
    const moves = onText(run, shelvedSource(values), learner, values.opponent);
    const prefixes = chartedPrefixes(moves);
    drawCharts(moves, values.opponent, prefixes);
    giveVerdicts(moves, values.opponent, prefixes);
    return moves;
  },
});
