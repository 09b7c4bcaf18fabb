import { beforeAndAfter, type FollowedOnText } from '../../../kit/charts';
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
import { OPPONENT, STEPS } from '../../../kit/mathematics';
import { tex } from '../../../kit/words';
import { RaceBars } from '../lib/upper-bound/charts';
import { HEAD_START } from '../lib/upper-bound/race';
import { argument } from './argument';
import { learner } from './learner';
import { literalLearner } from './literal-learner';
import { BOUNDING } from './opponents';
import { printedLearner } from './printed-learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'An upper bound on an index is enough',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 17'],
  order: 17,
  blurb:
    'All programs below the bound race to match the data, and padding lets just one of them keep its name.',
  statement: tex`A class is [[confident|confidently partially learnable]] exactly if some $M$ has just one recurring output $d$ on every text, and on the class $d$ is at least as large as some correct [[index]].`,
  idea: tex`Below a bound there are only finitely many programs, so let them race to agree with the data. The wrong ones stall, but several may be right. Each advance renames all larger indices, so only the least correct one keeps its name.`,
  proof,
  argument,
  notes: [
    {
      kind: 'doubt',
      text: tex`The printed rule of Theorem 17 asks $e$ at stage $n$ to be as good as every $k \le d$, itself included, at a stage $s > n$. As we read it, a right index that stays just behind the data never qualifies: take $W_{0,s} = \{0, \dots, s - 1\}$ on the text $0, 1, 2, \dots$, as in the preset “to the letter”. The theorem stands. We compare each index with its own record, and pad.`,
    },
    {
      kind: 'ours',
      text: tex`A bound can be huge, so on the $n$-th output of $d$ only the indices below $${HEAD_START} + n$ race. If $d$ recurs, all indices up to $d$ take part from some round on, which is all that the claims need.`,
    },
  ],
  notable: 'an index is chosen for the first time',
  cost: 'Each stage advances one enumerator for each index up to the bound. The printed rule is quadratic in the number of stages.',
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'Its outputs are read as upper bounds.', BOUNDING),
    target: target('set'),
    text: text('set'),
    shelf: shelf('set', 'The programs that race.'),
    rule: choice('Rule', 'How the bound is turned into a hypothesis.', {
      repaired: 'Each index runs against its own record.',
      printed:
        'Like the thesis’s rule, but the agreement at stage n is cut off at n, where the thesis allows s.',
      literal: 'The thesis’s rule: stage n against a later stage s, with both agreements cut off at s.',
    }),
    steps: stepsPerStage,
  },
  presets: [
    {
      name: 'two correct indices',
      about: 'Index 1 stalls at the number 8. Indices 2 and 4 are both right, and 2 keeps renaming 4.',
      values: {
        opponent: 'always 4',
        target: 'evens',
        text: 'ascending',
        shelf: 'N\nevens - {8}\nslow evens = evens, pace 15\n4N\nevens',
        rule: 'repaired',
        steps: String(STEPS),
      },
      stages: 200,
      pointAt: 32,
    },
    {
      name: 'passing bounds',
      about:
        'Between its 4s, the learner names ever larger bounds. Each starts a race of its own, which is never resumed.',
      values: { opponent: 'four keeps returning' },
      stages: 120,
      pointAt: 60,
    },
    {
      name: 'no correct index',
      about: tex`Nothing up to 4 names the target. All records stall and $d + 1$ recurs: confident, and wrong.`,
      values: { target: 'evens - {14}' },
      stages: 200,
      pointAt: 50,
    },
    {
      name: 'as printed',
      about:
        'Not quite the printed rule: this variant cuts off the earlier agreement sooner than the thesis does. Index 0 is right, and is never owed an output. The preset “to the letter” runs the rule itself.',
      values: { target: 'N', rule: 'printed' },
      stages: 200,
      pointAt: 30,
    },
    {
      name: 'to the letter',
      about: tex`The rule of the thesis. $W_0 = \mathbb N$ lists one number a stage, just behind the text. It always agrees further than it did before, so it is never owed an output.`,
      values: { opponent: 'always 0', target: 'N', shelf: 'steady ℕ = N, pace 10', rule: 'literal' },
      stages: 100,
      pointAt: 30,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ rule }) =>
    rule !== 'repaired'
      ? 'This rule promises nothing: a right index whose first difference from the data moves up at every stage may never be output.'
      : tex`If just one output $d$ of $M$ recurs, just one of $M'$ does. It names the content of the text if some index up to $d$ does, and otherwise $W_{d+1}$.`,

  construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const printed = values.rule !== 'repaired';
    const byQuotas = values.rule === 'literal' ? literalLearner : printedLearner;
    const moves: FollowedOnText<typeof learner | typeof byQuotas> = printed
      ? onText(run, source, byQuotas, values.opponent, values.steps)
      : onText(run, source, learner, values.opponent, values.steps);
    const bars = new RaceBars(moves);
    moves.on({
      records: (round) => bars.showRecords(round, false),
      agreements: ({ d, lengths, earlier }) => bars.showAgreements(d, lengths, earlier),
    });
    if (printed) moves.flagMindChanges();
    run.show(
      {
        title: 'The race below the bound',
        caption: printed
          ? 'A quota rises only if no bar is beyond the line.'
          : 'The diamond marks the choice. Each choice raises the tag t of every row below it.',
        view: bars.view(),
      },
      beforeAndAfter(
        moves,
        { M: OPPONENT },
        'M′',
        'What M outputs is only a bound. What M′ outputs is a hypothesis.',
      ),
    );
    giveVerdicts(moves);
    return moves;
  },
});
