import { choice, defineEntry, follow, program, shelf } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction, LARGEST_SQUARE } from './construction';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const APPROXIMATIONS = [
  {
    name: 'rows that settle',
    source: `def main(i, j):
    if i == 0:
        return 1
    if i == 1:
        return j % 2
    if i == 2:
        return 0
    return 2 if j > 5 * i % 4 else i % 2`,
  },
  { name: 'a false start', source: 'def main(i, j):\n    return 1 if i < 9 or j < 2 else 0' },
  { name: 'no limit', source: 'def main(i, j):\n    return i // 4 % 2' },
];

export default defineEntry({
  title: 'From a double limit to one recurring index',
  kind: 'transformation',
  sources: ['Gao 2012, Lemma 37'],
  order: 37,
  blurb: 'An index that takes two limits to find can still be output infinitely often, alone.',
  statement: tex`If $F \le_T A''$, there is an $A$-recursive $h$ such that, for each $d$, just one value of $h(d,0), h(d,1), \dots$ [[recurs]], and it is an index of $\varphi_{F(d)}$.`,
  idea: 'The bet “all rows from $i$ on keep showing $v$” cannot be verified, but it can gather evidence without end. Emit the index $\\mathrm{pad}(v,i)$ for it at each new piece of evidence. Many true bets then recur, and tags single out the least.',
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
      text: tex`The print tags $\mathrm{pad}(v,i)$ with the “least” stage so far at which $v$ came with a smaller $i$, where the *last* such stage is needed. Taken literally, that tag settles for every $i$, and many indices recur; the preset “as printed” shows it. Our tag, the number of smaller indices so far, does the same work as the last stage.`,
    },
    {
      kind: 'ours',
      text: 'The run fixes one $d$ and takes $A$ empty: you write the approximation as an ordinary program. A stage emits all the indices that are due, so $h$ has several values in each.',
    },
  ],
  notable: 'the first bet due changes',
  cost: `Stage t computes 2t + 1 cells and checks about t bets against t rows. The square is capped at ${LARGEST_SQUARE} rows.`,
  parameters: {
    approximation: program(
      'Approximation',
      'function',
      'Define `main(i, j)` as $a(i,j)$. Its values are indices.',
      APPROXIMATIONS,
    ),
    rule: choice('Tags', 'What an emitted index is padded with.', {
      repaired: 'The number of smaller indices emitted before it.',
      'as printed':
        'The first stage at which the same value came with a smaller row. The print names no tag while there is none, and we use 0.',
    }),
    shelf: shelf('function', 'The programs that small values name.'),
  },
  presets: [
    {
      name: 'rows that settle',
      about:
        'Three rows go astray, and all the others settle on $2$. Many bets recur, and one survives the tags.',
      values: {
        approximation: 'rows that settle',
        rule: 'repaired',
        shelf: 'zeros = (0)*\nones = (1)*\nid = x',
      },
      stages: 80,
      pointAt: 24,
    },
    {
      name: 'a false start',
      about: 'The first nine rows agree on $1$. Their bets lead at first, and then run out of rows.',
      values: { approximation: 'a false start' },
      stages: 80,
      pointAt: 30,
    },
    {
      name: 'no limit',
      about: 'Every row settles, but their limits alternate. No bet is emitted more than three times.',
      values: { approximation: 'no limit' },
      stages: 80,
      pointAt: 30,
    },
    {
      name: 'as printed',
      about: 'With “least stage” taken literally, each tag changes at most once, so the tags remove nothing.',
      values: { rule: 'as printed' },
      stages: 80,
      pointAt: 24,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ rule }) =>
    rule === 'repaired'
      ? 'If the double limit exists, just one index recurs, and it is a padded copy of that limit. If not, nothing is promised.'
      : 'If the double limit exists, infinitely many padded copies of it recur under the printed tags.',
  construct(run, { approximation, rule }) {
    const printed = rule === 'as printed';
    const moves = follow(run, construction, approximation, printed);
    drawCharts(moves);
    giveVerdicts(moves, approximation, printed);
    return moves;
  },
});
