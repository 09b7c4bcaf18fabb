import { count, defineEntry, inDuel, learnerParameter } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { smallShelf } from '../lib/learner-half';
import { TABLES } from '../lib/opponents';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawCharts } from './charts';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const SHELF = `zeros = (0)*
ones = (1)*
nowhere defined = {}
slow parity:
    def main(x):
        for _ in range(x * x // 4):
            pass
        return x % 2`;

const OPPONENTS = [
  {
    name: 'majority',
    about: 'Guesses the constant function that fits more of the data.',
    source: 'def learner(data):\n    return 1 if 2 * sum(data) > len(data) else 0',
  },
  {
    name: 'retreating',
    about: 'Guesses by majority, then a nowhere defined function, and in the end tables.',
    source: `def learner(data):
    if len(data) <= 6:
        return 1 if 2 * sum(data) > len(data) else 0
    return 2 if len(data) <= 11 else table(data)`,
  },
  {
    name: 'short memory',
    about: 'Copies the first five values, and is undefined after them.',
    source: 'def learner(data):\n    return splice(data[:5], 2)',
  },
  TABLES,
  {
    name: 'always slow parity',
    about: 'Always guesses program 3.',
    source: 'def learner(data):\n    return 3',
  },
];

export default defineEntry({
  title: 'Three attempts on a learner of bits',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 51', 'Gao 2012, Claim 52'],
  order: 51,
  blurb:
    'A learner that gives two strings one guess is inconsistent, and one that never does can be made to run away.',
  statement: tex`The class [[REC|of all 0/1-valued recursive functions]] is not [[essentially-consistent|essentially class consistently partially learnable]].`,
  idea: 'One guess cannot fit two strings that disagree. So either the learner keeps sharing guesses between such strings, and can be led into error again and again, or it stops sharing. Then each step can pass over a new smaller guess, and no guess comes back for ever.',
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
      text: tex`The print counts the place $x$ from the start of the extension. In $\varphi_c(x)$, its place in the whole string is meant.`,
    },
    {
      kind: 'ours',
      text: tex`For Claim 52 the print prefers a child with an unused guess, and otherwise takes the larger. Always taking the larger is enough, and is what we run.`,
    },
  ],
  notable: 'another attempt takes over',
  cost: 'A stage asks M about at most 18 strings, shortest first, so a pair k bits away takes about 2^k / 4 stages to find, unless ζ passes it. It stops after 2,000 stages.',
  relations: [
    {
      domain: 'functions',
      left: 'Part',
      is: 'separated',
      right: 'EssConsPart',
      witness: 'the 0/1-valued recursive functions',
    },
  ],
  playable: 'strings',
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'It is asked about binary strings.', OPPONENTS),
    shelf: smallShelf(),
    steps: count('Steps a stage', 'How many machine steps each stage buys.', 1, 100_000),
  },
  presets: [
    {
      name: 'all three cases',
      about:
        'This learner is caught out by case 1, hides behind an undefined guess, and then gives every string its own. It ends in case 3.',
      values: { opponent: 'retreating', shelf: SHELF, steps: '10' },
      stages: 120,
      pointAt: 17,
    },
    {
      name: 'total guesses',
      about:
        'Two constant guesses must serve all strings. Pairs are everywhere, and each yields a contradiction.',
      values: { opponent: 'majority' },
      stages: 120,
      pointAt: 14,
    },
    {
      name: 'undefined guesses',
      about: tex`Past its fifth value the guess is undefined, so $\theta$ never grows. $M$ is inconsistent on $\xi$ all the same.`,
      values: { opponent: 'short memory' },
      stages: 120,
      pointAt: 22,
    },
    {
      name: 'a consistent learner',
      about: 'Incompatible strings never share a table. The guesses climb and none returns.',
      values: { opponent: 'tables' },
      stages: 120,
      pointAt: 15,
    },
    {
      name: 'a slow guess',
      about: tex`The guess is total but ever slower. Case 2 runs for longer and longer, and each time $\theta$ grows after all.`,
      values: { opponent: 'always slow parity', steps: '2' },
      stages: 200,
      pointAt: 80,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`If $M$ is total, it is inconsistent infinitely often on $\theta$ or on $\xi$, or has no recurring guess on $\zeta$.`,
  construct(run, values) {
    const duel = inDuel(run, values.opponent, adversary, values.steps);
    drawCharts(duel);
    giveVerdicts(duel);
    return duel;
  },
});
