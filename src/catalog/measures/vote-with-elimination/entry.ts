import { choice, defineEntry } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { COINS_NOTE, INCLUSION_NOTE, onReal, VOTE_COST, voteParameters } from '../lib/votes/setting';
import { checkVote } from '../lib/votes/verdicts';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';

/** `kinds` says which of a coin's three versions it names, after a sample that opens with 0, with 10 and with 11. */
const voter = (kinds: string) => `def start():
    return 0, ()

def step(state, bit):
    lead, opening = state[0] + 2 * bit - 1, state[1]
    if opening in ((), (1,)):
        opening += (bit,)
    # The shelf has three versions of 1/3, and then three of 2/3.
    version = (${kinds})[sum(opening)]
    return (lead, opening), version + (3 if lead > 0 else 0)`;

const OPPONENTS = [
  {
    name: 'mostly look-alikes',
    about: 'Finds the bias, but names the coin itself only if the sample opens with 11.',
    source: voter('1, 2, 0'),
  },
  {
    name: 'only look-alikes',
    about: 'A weak learner that never names the coin itself.',
    source: voter('1, 2, 2'),
  },
];

const versions = (bias: string) =>
  [
    `coin ${bias}`,
    `${bias} but 3rd = tosses ${bias}, ${bias}, 1/2 then coin ${bias}`,
    `${bias} but 5th = tosses ${bias}, ${bias}, ${bias}, ${bias}, 1/2 then coin ${bias}`,
  ].join('\n');

export default defineEntry({
  title: 'A vote with elimination',
  kind: 'transformation',
  sources: ['Barmpalias, Fang and Stephan, Theorem 3.10'],
  order: 6,
  blurb: 'When look-alikes of the true measure win the vote, strike them out one by one.',
  statement: tex`Let $f$ be computable and one-one. If $V$ [[weak-learning|weakly EX-learns]] the measures $f(Z)$ of some computable reals, and finds each $f(Z)$ itself on some random sample, those reals are [[Ex|EX-learnable]].`,
  idea: tex`A coin with one toss altered has the same random samples, so a weak learner may name it, and it may win the vote. But the new learner knows $f(Z)$ ever more precisely, and so in time sees that the look-alike differs. The true measure needs only some weight to be the last one standing.`,
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
      text: tex`Lemma 3.14 eliminates the wrong indices of limit weight above $4w_m/5$, but Lemma 3.15 seems to need this from $3w_m/5$ on: a limit of $0.7w_m$ can look like $0.85w_m$. With the lower constant the proof goes through, and the learner is the same.`,
    },
    {
      kind: 'repaired',
      text: 'The paper’s test halts when a measure is outside an open ball, which cannot be seen on the boundary. We eliminate a measure when it is outside the closed ball, which is all that the proof needs.',
    },
    COINS_NOTE,
    INCLUSION_NOTE,
  ],
  notable: 'an index is eliminated, or the incumbent changes',
  cost: VOTE_COST,
  parameters: {
    ...voteParameters(OPPONENTS),
    rule: choice('Rule', 'Turn elimination off to see why it is needed.', {
      eliminate: 'As in Theorem 3.10.',
      'plain vote': 'As in Theorem 1.6.',
    }),
  },
  presets: [
    {
      name: 'two look-alikes',
      about:
        'Most votes go to the coin 1/3 with its third or fifth toss made fair. The true coin wins with a ninth.',
      values: {
        opponent: 'mostly look-alikes',
        target: '(0)*',
        text: 'canonical',
        shelf: `${versions('1/3')}\n${versions('2/3')}`,
        rule: 'eliminate',
      },
      stages: 80,
      pointAt: 64,
    },
    {
      name: 'without elimination',
      about: 'A look-alike wins for good. It is the coin of no real, so the output is a partial function.',
      values: { rule: 'plain vote' },
      stages: 70,
      pointAt: 44,
    },
    {
      name: 'never the truth',
      about: 'This V is a weak learner too, but never names the coin itself. Everyone is eliminated.',
      values: { opponent: 'only look-alikes' },
      stages: 70,
      pointAt: 44,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ rule }) =>
    rule === 'eliminate'
      ? tex`If $V$ weakly EX-learns the coin of $Z$, and converges to that very coin on some random sample, the outputs converge to an index of $Z$.`
      : 'The plain vote settles on an index with positive weight, which for a weak learner need not name the true coin.',
  construct(run, values) {
    const eliminates = values.rule === 'eliminate';
    const moves = onReal(run, values, learner, eliminates);
    checkVote(moves, {
      criterion: 'EX',
      premise: 'V sometimes finds the coin',
      weight: 0,
      mends: eliminates,
    });
    drawCharts(moves);
    return moves;
  },
});
