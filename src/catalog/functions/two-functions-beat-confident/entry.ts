import { defineEntry, inDuel, learnerParameter, shelf } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { TABLE_OR_FIRST_VALUE, TABLES, THREE_FUNCTIONS } from '../lib/first-value-opponents';
import { stringList } from '../lib/string-parameters';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawCharts } from './charts';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const OPPONENTS = [
  {
    name: 'checksum',
    about:
      'Guesses 0 whenever a checksum of the data is 0, and in between a padded 1 that it then drops. It is confident.',
    source: `def start():
    return (0, 0, 0)

def step(state, datum):
    n, check, hits = state
    check = (check + 1 + (n + 1) * datum) % 4
    if check == 0:
        return (n + 1, 0, hits + 1), 0
    return (n + 1, check, hits), pad(1, hits)`,
  },
  {
    name: 'least value',
    about: 'Guesses the least value seen. It settles on all data.',
    source: `def start():
    return None

def step(least, datum):
    least = datum if least is None else min(least, datum)
    return least, least`,
  },
  TABLE_OR_FIRST_VALUE,
  TABLES,
];

export default defineEntry({
  title: 'Twins that share a guess',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 60'],
  order: 60,
  blurb: 'Steer a confident learner back to one guess, again and again, on two different functions.',
  statement: tex`From a learner $M$ and a string $\tau$ one can compute programs for two partial functions $f$ and $g$. If $M$ is [[confident]], then for some $\tau$ both are [[recursive]] and $M$ fails on at least one.`,
  idea: 'A confident learner has a guess that can never be shut out, once the data have begun in the right way. So split the data there, and lead the learner back to that guess on both branches for ever. One index cannot be right for two functions.',
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The print calls the search for extensions noneffective. For a total learner it is an ordinary search, and is run here; only the choice of $\tau$ is not effective. We ask that each extension adds a value, or the functions need not grow.`,
    },
  ],
  notable: 'a pair of functions grows, or its search outlasts a stage',
  cost: 'Each stage tries up to 16 extensions for each function. Extensions come in order of length plus sum, so reaching one is exponential in that.',
  playable: 'strings',
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It should be confident.', OPPONENTS),
    starts: stringList('Strings τ', 'The construction runs for each.', 4),
    shelf: shelf('function', 'The programs that small guesses name.'),
  },
  presets: [
    {
      name: 'a checksum',
      about: tex`The guess $0$ can always be regained, so the first three strings are good. After $\tau = 0$, a $1$ loses the guess for ever.`,
      values: { opponent: 'checksum', starts: '3 | 0, 1 | 2, 0 | 0', shelf: THREE_FUNCTIONS },
      stages: 80,
      pointAt: 10,
    },
    {
      name: 'least value',
      about: tex`The $0$ that starts $f$ shuts out every guess but $0$. Only a $\tau$ that already holds a $0$ works.`,
      values: { opponent: 'least value', starts: '2 | 2, 1 | 2, 1, 0' },
      stages: 80,
      pointAt: 10,
    },
    {
      name: 'the learner of Theorem 35',
      about: 'A table never comes back once its zeros have ended, but $f(0)$ always can.',
      values: { opponent: 'table or first value', starts: '2 | 2, 0' },
      stages: 80,
      pointAt: 10,
    },
    {
      name: 'not confident',
      about: tex`This learner never returns to a guess that it has left, so no $\tau$ is good.`,
      values: { opponent: 'tables', starts: '0 | 1 | 2, 0' },
      stages: 80,
      pointAt: 10,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`If $M$ is confident, every search ends for some $\tau$, though perhaps for none of these. Then $M(\tau)$ recurs on two functions.`,
  construct(run, values) {
    const starts = [...new Map(values.starts.map((start) => [String(start), start])).values()];
    const duel = inDuel(run, values.opponent, adversary, starts);
    drawCharts(duel, starts.length);
    giveVerdicts(duel, values.opponent);
    return duel;
  },
});
