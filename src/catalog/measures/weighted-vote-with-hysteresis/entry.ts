import { count, defineEntry } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { COINS_NOTE, INCLUSION_NOTE, onReal, VOTE_COST, voteParameters } from '../lib/votes/setting';
import { checkVote } from '../lib/votes/verdicts';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { OPPONENTS } from './opponents';
import { proof } from './proof';

export default defineEntry({
  title: 'A weighted vote with an incumbent',
  kind: 'transformation',
  sources: ['Barmpalias, Fang and Stephan, Theorem 1.6, section 3.2'],
  order: 4,
  blurb: 'With no sample to hand, poll the learner on every possible one, and be slow to change your mind.',
  statement: tex`Let a computable $f$ map different [[real|reals]] to [[orthogonal|effectively orthogonal]] measures. If $V$ [[measure-EX|EX-learns]] the measures of some computable reals, then those reals are [[Ex|EX-learnable]].`,
  idea: tex`The new learner sees the real $Z$, but in general cannot compute a random sample of $f(Z)$. So it runs $V$ on all strings and weighs each guess by the chance of its string. Two right indices may tie for ever, which is why a challenger must win threefold.`,
  proof,
  argument,
  notes: [
    COINS_NOTE,
    INCLUSION_NOTE,
    {
      kind: 'misprint',
      text: tex`Lemma 3.3 gives the final incumbent a limit weight above $4w_m/5$. Its inequalities seem to give only $3w_m/5$. Any positive weight is enough there.`,
    },
  ],
  notable: 'the lead or the incumbent changes',
  cost: VOTE_COST,
  parameters: {
    ...voteParameters(OPPONENTS),
    margin: count(
      'Margin',
      'A challenger needs more than this many times the incumbent’s weight. The proof takes 3.',
      1,
      1000,
    ),
  },
  presets: [
    {
      name: 'close coins',
      about: tex`$Z = (01)^\omega$ has the coin 2/5, which is hard to tell from 1/3. The lead changes hands again and again, and the incumbent once.`,
      values: {
        opponent: 'likeliest of four',
        target: '(0, 1)*',
        text: 'canonical',
        shelf: 'coin 1/3\ncoin 2/5\ncoin 3/5\ncoin 2/3',
        margin: '3',
      },
      stages: 160,
      pointAt: 80,
    },
    {
      name: 'a tie',
      about:
        'Two indices of the true coin each tend to weight 1/2. The lead changes in every round, and the incumbent stays.',
      values: { opponent: 'two names', target: '(0)*' },
      stages: 40,
      pointAt: 17,
    },
    {
      name: 'no margin',
      about:
        'The same tie, with the leader always taking over. Every output is right, but they never converge.',
      values: { opponent: 'two names', target: '(0)*', margin: '1' },
      stages: 40,
      pointAt: 17,
    },
    {
      name: 'not a learner',
      about: 'This V learns nothing. The vote stays at two to one, and the wrong incumbent is never removed.',
      values: { opponent: 'the last bit', target: '(1)*' },
      stages: 40,
      pointAt: 15,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ margin }) =>
    margin > 1
      ? tex`If $V$ EX-learns the coin of $Z$, the outputs converge to an index of $Z$. Otherwise nothing is promised.`
      : tex`Without a margin, two indices of equal limit weight can take turns for ever, even if $V$ learns the coin of $Z$.`,
  construct(run, values) {
    const moves = onReal(run, values, learner, values.margin);
    checkVote(moves, { criterion: 'EX', premise: 'V learns the coin', weight: 3 / 4, mends: true });
    drawCharts(moves);
    return moves;
  },
});
