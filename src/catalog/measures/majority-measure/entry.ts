import { choice, defineEntry } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { COINS_NOTE, INCLUSION_NOTE, onReal, VOTE_COST, voteParameters } from '../lib/votes/setting';
import { checkVote } from '../lib/votes/verdicts';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { assessMajority } from './verdicts';

const voter = (guess: string) => `def start():
    return 0, 0

def step(state, bit):
    n, ones = state[0] + 1, state[1] + bit
    lead = 2 * ones - n
    ${guess}
    # A new index at every length, and three of them at once.
    return (n, ones), pad(guess, 3 * n + ones % 3)`;

const OPPONENTS = [
  {
    name: 'silent when unsure',
    about: 'Names the likelier of 1/3 and 2/3, but a measure that never answers while the count is close.',
    source: voter('guess = 2 if lead * lead <= 2 * n else 1 if lead > 0 else 0'),
  },
  {
    name: 'always answers',
    about: 'Names the likelier of 1/3 and 2/3, under ever new indices.',
    source: voter('guess = 1 if lead > 0 else 0'),
  },
  {
    name: 'three ways',
    about: 'Learns nothing: it splits its votes among three measures.',
    source: voter('guess = ones % 3'),
  },
];

export default defineEntry({
  title: 'The majority measure',
  kind: 'transformation',
  sources: ['Barmpalias, Fang and Stephan, Theorem 1.6, section 3.3'],
  order: 5,
  blurb: 'When no index keeps its votes, count what the indices say.',
  statement: tex`Let a computable $f$ map different [[real|reals]] to [[orthogonal|effectively orthogonal]] measures. If $V$ [[measure-BC|BC-learns]] the measures of some computable reals, then those reals are [[BC|BC-learnable]].`,
  idea: tex`A BC learner may use new indices at every length, so no index need ever gather weight. Nor can we tell which indices name the same measure. The way out is to put the vote inside the output, which asks all the indices about each string and goes with the majority.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`In the paper a measure lists all the intervals that contain each mass, and Lemma 3.6 counts the voters for each interval. Our masses are exact fractions, so we compare values. The setting “as printed” is not the paper’s rule, despite its name. There index $e$ lists only the intervals of radius $2^{-k}/(2e + 3)$, which shows why all intervals must count.`,
    },
    COINS_NOTE,
    INCLUSION_NOTE,
  ],
  notable: 'a majority forms, changes or is lost',
  cost: VOTE_COST,
  parameters: {
    ...voteParameters(OPPONENTS),
    rule: choice('Agreement', 'When do two voters say the same?', {
      repaired: 'When they give the same mass. This is the paper’s rule, for exact masses.',
      'as printed':
        'A variant of ours, not the paper’s: each index lists intervals of its own radii, and only identical ones count.',
    }),
  },
  presets: [
    {
      name: 'some never answer',
      about: 'No index reaches half the weight, and some never answer. The three names of 1/3 win together.',
      values: {
        opponent: 'silent when unsure',
        target: '(0)*',
        text: 'canonical',
        shelf: 'coin 1/3\ncoin 2/3\nsilent = fair, up to 0',
        rule: 'repaired',
      },
      stages: 80,
      pointAt: 48,
    },
    {
      name: 'as printed',
      about:
        'A variant of ours, not the paper’s rule: each index lists only some intervals. Nearly all the weight is on the true coin, but its three indices share no interval, so nothing passes.',
      values: { opponent: 'always answers', rule: 'as printed' },
      stages: 60,
      pointAt: 32,
    },
    {
      name: 'no majority',
      about: 'This V is no learner. Each answer gets a third, and the output is defined nowhere.',
      values: { opponent: 'three ways' },
      stages: 40,
      pointAt: 20,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ rule }) =>
    rule === 'repaired'
      ? tex`If $V$ BC-learns the coin of $Z$, all but finitely many outputs are indices of $Z$. They do not converge.`
      : 'In this variant no two indices list the same interval, so nothing passes unless one index alone has a majority.',
  construct(run, values) {
    const moves = onReal(run, values, learner, values.rule === 'as printed');
    checkVote(moves, {
      criterion: 'BC',
      premise: 'V learns the coin',
      weight: 1 / 2,
      mends: false,
      assess: assessMajority,
    });
    drawCharts(moves);
    return moves;
  },
});
