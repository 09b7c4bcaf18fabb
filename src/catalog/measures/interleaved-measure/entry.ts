import { choice, defineEntry } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { onReal, voteParameters } from '../lib/votes/setting';
import { argument } from './argument';
import { drawCharts, learnerWithPreviews } from './charts';
import { MOST_LEVELS } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const voter = (answer: string) => `def start():
    return 0, (1, 2, 3), 0

def step(state, bit):
    n, alive, heads = state
    if n % 2 == 0:
        # The reals of the shelf's measures 1, 2 and 3.
        reals = {1: [0], 2: [0, 1], 3: [0, 1, 1]}
        alive = tuple(e for e in alive if reals[e][n // 2 % len(reals[e])] == bit)
    else:
        heads = min(2, heads + bit)
    guess = alive[0] if alive and heads == 2 else 0
    return (n + 1, alive, heads), ${answer}`;

const OPPONENTS = [
  {
    name: 'waits for two heads',
    about: 'Says “fair” until the tosses have shown two ones, and then the first measure whose real fits.',
    source: voter('guess'),
  },
  {
    name: 'never the same index',
    about: 'The same guesses, padded afresh each time.',
    source: voter('pad(guess, n)'),
  },
  {
    name: 'one blind spot',
    about: 'Always names measure 4, which tosses a coin for bit 5 of the real 000….',
    source: `def start():
    return None

def step(state, bit):
    return None, 4`,
  },
];

const SHELF = `fair
interleaved (0)*
interleaved (01)*
interleaved (011)*
blind at bit 5 = tosses ${'0, 1/2, '.repeat(5)}1/2, 1/2 then interleaved (0)*`;

const BLIND = { opponent: 'one blind spot', target: '(0)*' };

export default defineEntry({
  title: 'A real hidden between coin tosses',
  kind: 'transformation',
  sources: ['Barmpalias, Fang and Stephan, Theorem 1.7', 'Barmpalias, Fang and Stephan, Lemmas 3.16 to 3.18'],
  order: 7,
  blurb:
    'Any measure that fits the sample must come to predict the hidden bits, so let the guesses vote on them.',
  statement: tex`Let $\mu_Z$ put the [[real]] $Z$ at the even places and fair tosses at the odd ones. A class of computable reals is [[Ex|EX]] (or [[BC]]) learnable if and only if its measures $\mu_Z$ are [[weak-learning|weakly]] so.`,
  idea: tex`A weak learner need never name $\mu_Z$ itself, so we cannot read $Z$ off its guess. But a measure for which $Z \oplus Y$ is random must bet on the bits of $Z$ with odds that tend to certainty. So we fill in the tosses in every way, and let the guesses vote.`,
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: tex`The printed EX learner moves $n_0$ only for unsteady guesses or for an output that contradicts $Z$. As we read it, it can converge to a program that stalls and contradicts nothing: see the preset “a stall, as printed”. We ask that $5/6$ of the branches be steady, and that at no level since $n_0$ more than $1/6$ answer without voting for the bit of $Z$.`,
    },
    {
      kind: 'misprint',
      text: tex`The printed vote on bit $m$ evaluates the measures after $n$ bits of the real, where $m$ must be meant. Clause (ii) writes $\varphi_i$ for the output at length $i$.`,
    },
    {
      kind: 'ours',
      text: 'This page runs the direction from measures to reals. The other is a case of Theorem 1.6, and runs under “Reading a real off a sample”, in the preset “interleaved”. We count levels from 1, since our learners make no guess on the empty string.',
    },
  ],
  notable: 'a change of mind',
  cost: `Each level steps every state of V four times. Capped at ${MOST_LEVELS} levels and 2,048 states, which is 11 levels if no states merge.`,
  parameters: {
    ...voteParameters(OPPONENTS),
    goal: choice('New learner', 'What is built from V.', {
      EX: 'The repaired EX learner.',
      'EX as printed': 'Two thirds steady, and no output since seen to contradict Z.',
      BC: 'A new program at every length.',
    }),
  },
  presets: [
    {
      name: 'the vote settles',
      about: 'Branch after branch stops saying “fair”. Once five sixths have, the output stops changing.',
      values: {
        opponent: 'waits for two heads',
        target: '(0, 1, 1)*',
        text: 'canonical',
        shelf: SHELF,
        goal: 'EX',
      },
      stages: 40,
      pointAt: 12,
    },
    {
      name: 'a stall, as printed',
      about:
        'V is a weak learner and never changes its mind. The printed learner keeps a program that waits at bit 5 for ever.',
      values: { ...BLIND, goal: 'EX as printed' },
      stages: 40,
      pointAt: 12,
    },
    {
      name: 'the stall repaired',
      about: 'The same V. The failed vote on bit 5 is noticed, and the output copies six bits.',
      values: BLIND,
      stages: 40,
      pointAt: 12,
    },
    {
      name: 'behaviourally correct',
      about: 'No branch keeps its index, and no output is repeated. From some length on, all are right.',
      values: { opponent: 'never the same index', goal: 'BC' },
      stages: 30,
      pointAt: 12,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ goal }) =>
    ({
      EX: tex`If $V$ weakly EX-learns $\mu_Z$, the outputs converge to an index of $Z$.`,
      BC: tex`If $V$ weakly BC-learns $\mu_Z$, all but finitely many outputs are indices of $Z$.`,
      'EX as printed': tex`If $V$ weakly EX-learns $\mu_Z$, the outputs converge. We doubt that their limit must be total.`,
    })[goal],
  construct(run, values) {
    const moves = onReal(run, values, learnerWithPreviews, values.goal);
    drawCharts(moves);
    giveVerdicts(moves, values.opponent, values.goal);
    return moves;
  },
});
