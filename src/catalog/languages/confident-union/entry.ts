import {
  choice,
  defineEntry,
  learnerParameter,
  onText,
  shelf,
  stepsPerStage,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { STEPS } from '../../../kit/mathematics';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawFirstProof, drawSecondProof } from './charts';
import { byFirstDifference, byUpperBound } from './learner';
import { CONFIDENT_LEARNERS, MULTIPLES_SHELF } from './opponents';
import { proof } from './proof';
import { judgeFirstProof, judgeSecondProof } from './verdicts';

export default defineEntry({
  title: 'Two confident learners in one',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 19, proofs 1 and 2'],
  order: 19,
  blurb: 'Each learner backs one set, and the data decide at the first place where the two sets differ.',
  statement:
    'The union of two [[confident|confidently partially learnable]] classes is confidently partially learnable.',
  idea: 'On any text each of the two learners has one recurring index, so one pair of indices stands out. If their sets differ, the data show which to trust at the first difference. The place and the verdict are written into the output, so guesses at them that do not last do not recur.',
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`Theorem 19 pairs every output of $M$ with every output of $M'$. To keep passing guesses from swamping the rest, we pair a learner’s $r$-th index only once it has been output $\sqrt r$ times, and look at a pair only when one of its two is output. A recurring index passes that fixed number in time, so the same index of $R$ recurs.`,
    },
  ],
  notable: 'the new learner turns to another index or bound',
  cost: 'Each stage compares the two current conjectures with every admitted index of the other learner.',
  parameters: {
    opponent: learnerParameter(
      'Learner M',
      'M',
      'A confident learner for the first class.',
      CONFIDENT_LEARNERS,
    ),
    second: learnerParameter(
      'Learner M′',
      'M′',
      'A confident learner for the second class.',
      CONFIDENT_LEARNERS,
    ),
    target: target('set'),
    text: text('set'),
    proof: choice('Proof', 'The thesis gives two.', {
      'first difference': 'Proof 1: ask the data where the two sets first differ.',
      'upper bound': 'Proof 2: output the code of the pair, and apply Theorem 17.',
    }),
    shelf: shelf('set', 'The sets that the learners name.'),
    steps: stepsPerStage,
  },
  presets: [
    {
      name: 'the second is right',
      about: tex`$M$ keeps saying $\mathbb N$, and $M'$ the multiples of 3. They first differ at 1, which never comes.`,
      values: {
        opponent: 'finite sets and N',
        second: 'multiples',
        target: '3N',
        text: 'ascending, repeats 25%, seed 2',
        proof: 'first difference',
        shelf: MULTIPLES_SHELF,
        steps: String(STEPS),
      },
      stages: 200,
      pointAt: 40,
    },
    {
      name: 'the first is right',
      about: 'The target is finite. The multiples of 3 go on to 9, and the data do not.',
      values: { text: '6, 0, 6, 3, (0, #, 3)*' },
      stages: 200,
      pointAt: 40,
    },
    {
      name: 'both are right',
      about: tex`The two recurring indices both name $\mathbb N$. No difference turns up, and $k = 0$ recurs.`,
      values: { target: 'N' },
      stages: 200,
      pointAt: 60,
    },
    {
      name: 'never together',
      about: 'The two recurring indices never come at the same stage, which is why counts are paired.',
      values: { opponent: 'evens at even stages', second: 'thirds at odd stages', target: 'evens' },
      stages: 200,
      pointAt: 40,
    },
    {
      name: 'second proof',
      about:
        'The code of the recurring pair bounds both indices, and the race below it finds the multiples of 3.',
      values: { proof: 'upper bound' },
      stages: 200,
      pointAt: 60,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    "If $M$ and $M'$ each have exactly one recurring index on this text, so has $R$. It is correct if either of theirs is.",
  construct(run, values) {
    const source = textSource('set', values.text, values.target);
    if (values.proof === 'first difference') {
      const moves = onText(run, source, byFirstDifference, values.opponent, values.second, values.steps);
      drawFirstProof(moves);
      judgeFirstProof(moves);
      return moves;
    }
    const moves = onText(run, source, byUpperBound, values.opponent, values.second, values.steps);
    drawSecondProof(moves);
    judgeSecondProof(moves);
    return moves;
  },
});
