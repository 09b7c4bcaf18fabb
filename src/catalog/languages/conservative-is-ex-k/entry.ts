import {
  choice,
  defineEntry,
  learnerParameter,
  onText,
  shelf,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawConservativeLearner, drawExLearner } from './charts';
import { conservativeLearner } from './conservative-learner';
import { exLearner } from './ex-learner';
import { OPPONENTS, SHELF } from './opponents';
import { STEPS_PER_STAGE } from './oracle';
import { proof } from './proof';
import { hasFiniteTarget, judgeConservativeLearner, judgeExLearner } from './verdicts';

export default defineEntry({
  title: 'Caution is worth a halting oracle',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 28'],
  order: 28,
  blurb: 'On infinite sets, never overshooting is as hard as converging with help from the halting problem.',
  statement: tex`A class of infinite r.e. sets is [[conservative|conservatively partially learnable]] if and only if it is [[Ex|explanatorily learnable]] with the [[oracle]] $K$.`,
  idea: tex`Of all that a conservative learner says, only the right index contains the target, and $K$ can strike out the rest. Conversely, let each guess stop growing once it is found out. A finite set cannot overshoot an infinite one.`,
  proof,
  argument,
  notes: [
    {
      kind: 'doubt',
      text: tex`The thesis has a third equivalent clause, (ii): Ex learning with $K$ and with indices of $K$-r.e. sets. We doubt it, and leave it out. Let $X_e$ hold the $x$ such that $W_e$ omits at least $x$ numbers, and $L_e = \{e\} \oplus X_e \oplus \mathbb N$. A $K$-r.e. index of $L_e$ can be computed from $e$, so (ii) holds. But for a conservative learner, $W_e$ would be coinfinite just if some conjecture on a string over $L_e$ contained $\{e\} \oplus \mathbb N \oplus \mathbb N$. That condition is $\Sigma_3$, and being coinfinite is $\Pi_3$-complete.`,
    },
    {
      kind: 'repaired',
      text: tex`The printed construction of a conservative learner starts from clause (ii). As we read it, it can output several indices of the target, and the thesis’s Definition 4 allows only one. Ours is a different construction, with a search for a locking sequence and guarded copies. Its proof is ours too, and is not refereed.`,
    },
    {
      kind: 'ours',
      text: tex`From Ex to conservative learning, a learner asks $K$ by calling ${'`phi(e, x)`'} without a step bound, which gives ${'`None`'} for “never halts”. Early answers may be wrong. A run needs the learner to halt on those too, and does not slow it down as the proof does.`,
    },
    {
      kind: 'ours',
      text: tex`From conservative to Ex learning, $K$ is replaced by running each conjecture for ${STEPS_PER_STAGE} more steps a stage. The outputs made at the time may therefore never settle on a slow index. The main chart shows them as later answers correct them.`,
    },
  ],
  notable: 'the new learner changes its mind, or an answer is retracted',
  cost: 'Up to quadratic in the number of stages: every “no” from K is checked again at each stage.',
  relations: [
    { domain: 'languages', left: 'ConsvPart', is: 'included', right: 'Ex[K]' },
    {
      domain: 'languages',
      left: 'Ex[K]',
      is: 'included',
      right: 'ConsvPart',
      condition: 'all sets are infinite, and indices are r.e.',
    },
  ],
  parameters: {
    direction: choice('Direction', 'Which half of the theorem runs.', {
      'conservative to Ex': 'M is taken to be conservative, and the new learner asks K.',
      'Ex to conservative':
        'M is taken to be an Ex learner that may ask K, and the new learner guards its guesses.',
    }),
    opponent: learnerParameter(
      'Learner M',
      'M',
      'The learner that is transformed. From Ex to conservative it may ask $K$: `phi(e, x)` gives `None` for “never halts”.',
      OPPONENTS,
    ),
    target: target('set'),
    text: text('set'),
    shelf: shelf('set', 'The ready-made learners take programs 0 to 3 for ℕ, the evens, 4ℕ and 8ℕ.'),
  },
  presets: [
    {
      name: 'struck out',
      about: tex`$M$ never settles. But every guess before its right one loses a datum.`,
      values: {
        direction: 'conservative to Ex',
        opponent: 'restless but careful',
        target: 'evens',
        text: 'ascending, delay 2 until 7, delay 6 until 8, delay 10 until 9, delay 14 until 10, delay 18 until 11, delay 22 until 12',
        shelf: SHELF,
      },
      stages: 100,
      pointAt: 16,
    },
    {
      name: 'a slow index',
      about:
        'The right index lists its members slowly. It is struck out and restored again and again, as the oracle corrects itself.',
      values: { text: 'ascending', shelf: 'N\nslow evens = evens, pace 14\n4N\n8N' },
      stages: 100,
      pointAt: 17,
    },
    {
      name: 'not conservative',
      about: tex`This $M$ overshoots with $\mathbb N$. No datum ever escapes that guess, so the new learner keeps it.`,
      values: { opponent: 'one size at a time', target: '4N', text: 'ascending' },
      stages: 60,
      pointAt: 16,
    },
    {
      name: 'made conservative',
      about: tex`The same $M$ overshoots twice. The guarded copies of those two guesses stall, and only the right one goes on.`,
      values: {
        direction: 'Ex to conservative',
        opponent: 'one size at a time',
        target: '4N',
        text: 'ascending',
      },
      stages: 80,
      pointAt: 30,
    },
    {
      name: 'with the oracle',
      about: tex`$M$ asks $K$ about a slow program. Each wrong “no” fakes a mind change, and the copy made then stalls.`,
      values: {
        direction: 'Ex to conservative',
        opponent: 'asks K',
        target: '4N',
        text: 'ascending',
        shelf: 'N\nevens\nslow 4N = 4N, pace 30\n8N',
      },
      stages: 80,
      pointAt: 36,
    },
  ],
  shelf: (values) => values.shelf,
  predict(values) {
    if (values.direction === 'conservative to Ex')
      return 'If $M$ learns the target conservatively, the outputs under true answers settle on its recurring index.';
    return hasFiniteTarget(textSource('set', values.text, values.target))
      ? 'The target is finite, so even a stalled copy may cover it. Nothing is promised.'
      : 'If $M$ learns the target, and that is infinite, just one guarded copy recurs. It is the target, and no other covers it.';
  },
  construct(run, values) {
    const source = textSource('set', values.text, values.target);
    if (values.direction === 'conservative to Ex') {
      const moves = onText(run, source, exLearner, values.opponent);
      drawExLearner(moves);
      judgeExLearner(moves);
      return moves;
    }
    const moves = onText(run, source, conservativeLearner, values.opponent);
    drawConservativeLearner(moves);
    judgeConservativeLearner(moves);
    return moves;
  },
});
