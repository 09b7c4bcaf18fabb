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
import { learner } from './learner';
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
  notes: [
    {
      kind: 'repaired',
      text: tex`The printed rule of Theorem 17 asks $e$ at stage $n$ to be as good as every $k \le d$, itself included, at a later stage. As we read it, an index whose agreement grows at every stage never qualifies: try $W_0 = \mathbb N$ on $0, 1, 2, \dots$ in the preset “as printed”. We compare each index with its own record, and pad.`,
    },
    {
      kind: 'ours',
      text: tex`A bound can be huge, so on the $n$-th output of $d$ only the indices below $${HEAD_START} + n$ race. If $d$ recurs, all indices up to $d$ take part in the end.`,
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
      printed: 'Stage n against a later stage, as in the thesis.',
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
        'Index 0 is right, but it is always better now than it was before, so it is never owed an output.',
      values: { target: 'N', rule: 'printed' },
      stages: 200,
      pointAt: 30,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ rule }) =>
    rule === 'printed'
      ? 'The printed rule promises nothing here: while the best agreement grows at every stage, no quota rises.'
      : tex`If just one output $d$ of $M$ recurs, just one of $N$ does. It names the content of the text if some index up to $d$ does, and otherwise $W_{d+1}$.`,

  construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const printed = values.rule === 'printed';
    const moves: FollowedOnText<typeof learner | typeof printedLearner> = printed
      ? onText(run, source, printedLearner, values.opponent, values.steps)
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
        'N',
        'What M outputs is only a bound. What N outputs is a hypothesis.',
      ),
    );
    giveVerdicts(moves);
    return moves;
  },
});
