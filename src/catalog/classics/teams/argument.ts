import { grouped, hyp, pointer, tex, thing } from '../../../kit/words';
import type { Argument, Exhibit, RunOf } from '../../../kit/words';
import type { adversary } from '../lib/zero-trap/adversary';
import { ROW } from '../lib/zero-trap/charts';
import { FS_IS_EX, SD_IS_EX, TRAP_CLAIMS, TRAP_SETTING } from '../lib/zero-trap/claims';
import type { together } from './team';

type Seen = RunOf<typeof together>;

/** What a member guesses at the end, if the judge finds that it has settled on a right index. */
const succeeding =
  (member: 'A' | 'B', row: number) =>
  ({ outputs, finding, end }: Seen): Exhibit | undefined => {
    if (finding(`${member}: Ex`)?.status !== 'holds') return undefined;
    const guesses = outputs(member)!;
    const length = guesses.outputs.lengthAt(end.step);
    return {
      step: end.step,
      lights: [thing.chart(0, thing.row(row)), thing.shape('f'), thing.shape(member)],
      text: `$${member}$ has kept ${hyp(guesses.indexAt(length - 1))} since stage ${grouped(guesses.mindChanges(length).lastChange)}, and it is not seen to differ from the target.`,
    };
  };

export const argument: Argument<typeof together | typeof adversary> = {
  setting: {
    ...TRAP_SETTING,
    aim: {
      text: tex`A [[team]] is a few learners that read the same data. It learns a class if each function in the class is Ex-learnt by at least one of them. Nobody need say which. Our team is ${pointer('$A$, which guesses $f(0)$', thing.row(ROW.a))}, and ${pointer('$B$, which guesses the table', thing.row(ROW.b))} of the data.`,
    },
    obvious: {
      text: tex`Why not merge them? A *merger* ${pointer('$N$', thing.row(ROW.guess))} sees the data and both guesses, and gives one guess. It might follow the member that has kept its guess for longest. But $A$ never changes its guess, even when it is wrong. Write a better merger in the set-up, and the adversary will defeat that too.`,
      see: {
        entry: 'teams',
        preset: 'finite support',
        at: { stage: 10 },
        label: 'Following the quiet member fails',
      },
    },
    picture: {
      text: tex`The adversary writes ${pointer('a function $f$', thing.row(ROW.value))} for $N$ to fail on. Over each value is ${pointer('what the last guess of $N$ predicted', thing.row(ROW.predicted))} for it. Framed zeros are *on trial*: the learners have been shown them, but they are not yet part of $f$.`,
      evidence: ({ steps }) => steps('start')[0] && {},
    },
  },
  claims: {
    'first-value': { ...SD_IS_EX, evidence: succeeding('A', ROW.a) },
    table: {
      ...FS_IS_EX,
      evidence: succeeding('B', ROW.b),
      holds: ({ steps }) =>
        steps('read')[1] &&
        steps('read').every(
          ({ value, members }, x, all) => x === 0 || (value === 0) === (members[1] === all[x - 1].members[1]),
        ),
    },
    single: {
      text: tex`A merger is a single learner. So it is enough to defeat an arbitrary learner $N$.`,
      why: [
        tex`The guesses of $A$ and $B$ are computed from the data. So one program can read the data, work out both guesses, and then do what the merger does.`,
      ],
    },
    ...TRAP_CLAIMS,
    larger: {
      text: tex`For every $n \ge 1$, some class is learnt by a team of $n + 1$, and by no team of $n$.`,
      why: [
        tex`We have proved the case $n = 1$. The larger cases need other classes, and are not proved here.`,
      ],
      cited: 'Smith 1982.',
    },
  },
  conclusion: {
    text: tex`Each function in SD or FS is Ex-learnt by $A$ or by $B$, so the team learns the union. Every single learner, and so every merger, fails even to BC-learn one of these functions. Two learners can do what no one learner can.`,
  },
};
