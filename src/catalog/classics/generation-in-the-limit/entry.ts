import { choice, defineEntry, onText, program, target, text, textSource } from '../../../kit/entry';
import { grouped, tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { generator, LONGEST_SEARCH, type Rule } from './construction';
import { FAMILIES } from './families';
import { outputsOf } from './outputs';
import { proof } from './proof';
import { giveVerdicts, isFiniteTarget } from './verdicts';

export default defineEntry({
  title: 'Generation in the limit',
  kind: 'learner',
  sources: ['Kleinberg and Mullainathan 2024'],
  order: 14,
  blurb: 'Producing new members of a hidden set is possible even where naming the set is not.',
  statement: tex`For every [[indexed-family|uniformly recursive]] family $L_0, L_1, \dots$ of infinite sets, one program [[generation|generates in the limit]] from each of them: almost all its outputs are members of the target that the text has not yet shown.`,
  idea: 'Among the sets that fit the data, draw from the last one that seems to lie within all the earlier ones. In time the target is itself such a set. From then on the chosen set lies within the target, as far as has been checked, so its members are safe to output.',
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The arrangement of the proof is ours. Texts may pause here, and each stage starts its search at $m = 0$. The run skips the values of $m$ at which nothing changes, and remembers answers from earlier stages; its outputs are the same.`,
    },
  ],
  notable: 'a change of the chosen set',
  cost: `Linear in the number of stages while few sets are kept and their members are close together. Only the family’s program can say whether a set holds a datum, so a set that is kept must be asked about every one. If new sets keep fitting the data, that is quadratic. Unseen members are looked for number by number, and the run ends after ${grouped(LONGEST_SEARCH)} tries in vain.`,
  parameters: {
    family: program(
      'Family',
      'function',
      tex`Here ${'`main(i, x)`'} says whether $x \in L_i$. Every $L_i$ should be infinite.`,
      FAMILIES,
    ),
    rule: choice<Rule>('Draw from', 'Which kept set supplies the output.', {
      'last critical': 'The generator of the theorem.',
      'first kept': 'The obvious attempt, which treats no later set as critical.',
    }),
    target: target('set', 'It should be one of the family.'),
    text: text('set'),
  },
  presets: [
    {
      name: 'multiples of six',
      about: tex`$\mathbb N$, the evens and $3\mathbb N$ fit the data for ever. Once a smaller set is kept, the outputs come from there.`,
      values: {
        family: 'multiples',
        rule: 'last critical',
        target: '6N',
        text: 'ascending, delay 6 until 3',
      },
      stages: 60,
      pointAt: 10,
    },
    {
      name: 'the first kept set',
      about: tex`Here only the first kept set counts as critical. That is $\mathbb N$, and its least unseen member is wrong for ever.`,
      values: { rule: 'first kept' },
      stages: 60,
      pointAt: 12,
    },
    {
      name: 'one hole',
      about: 'No learner identifies this family, but generating from it is easy.',
      values: { family: 'one hole', target: 'N - {2}', text: 'ascending' },
      stages: 60,
      pointAt: 7,
    },
    {
      name: 'a late member',
      about: tex`While $1$ is held back, the generator takes $\mathbb N - \{1\}$ for the target. It is mistaken, yet its outputs are right.`,
      values: { family: 'one hole', target: 'N', text: 'ascending, delay 1 until 20' },
      stages: 60,
      pointAt: 7,
    },
    {
      name: 'sets that cross',
      about: tex`While $3$ is held back, the data fit both $\mathbb N - \{1\}$ and $\mathbb N - \{3\}$. The later one is not critical, and its $1$ would be a mistake.`,
      values: { family: 'one hole', target: 'N - {1}', text: 'ascending, delay 3 until 12' },
      stages: 60,
      pointAt: 6,
    },
    {
      name: 'a finite member',
      about:
        'The target is infinite, but the family has finite sets. When the data are just one of them, the generator stalls.',
      values: { family: 'segments and all', target: 'N', text: 'ascending, repeats 20%, seed 3' },
      stages: 30,
      pointAt: 3,
    },
  ],
  shelf: (values) => [values.family],
  predict(values) {
    if (isFiniteTarget(textSource('set', values.text, values.target)))
      return 'The target is finite, so its unseen members run out, and no generator succeeds.';
    return values.rule === 'first kept'
      ? 'Nothing is promised: the first kept set may be larger than the target for ever.'
      : 'If all the sets are infinite and the target is one of them, almost all outputs are unseen members of it. A finite set in the family may stall the search.';
  },
  construct(run, values) {
    const moves = onText(run, textSource('set', values.text, values.target), generator, values.rule);
    const outputs = outputsOf(moves);
    drawCharts(moves, outputs);
    giveVerdicts(moves, outputs, values.rule);
    return moves;
  },
});
