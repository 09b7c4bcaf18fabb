import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

const [GRID, BARS] = [thing.chart(0, thing.part(0)), thing.chart(0, thing.part(1))];

/** The last rise of a row's quota. */
function quotaOf({ run, outputs, end }: Seen, index: number) {
  const { quotas } = outputs()!;
  return { quota: quotas.get(index, end.step) ?? 0, since: run.stageOf(quotas.changedAt(index, end.step)) };
}

/** The rows that have been output most, with their quotas, the largest first. */
function leadersOf(seen: Seen) {
  const outputs = seen.outputs()!;
  return outputs
    .leaders(outputs.outputs.lengthAt(seen.end.step), 5)
    .map((index) => ({ index, ...quotaOf(seen, index) }))
    .sort((a, b) => b.quota - a.quota);
}

export const argument: Argument<typeof learner> = {
  setting: {
    aim: {
      text: tex`We want one [[learner]] $M$ for every [[re|r.e. set]] $L$. It reads a [[text]] $T$ for $L$, which lists the members in any order, and outputs an [[index]] after each datum. It need not settle: just one index must come infinitely often, and that must be an index $e$ with $W_e = L$.`,
    },
    attempt: {
      text: tex`The obvious plan is to output $e$ again whenever $W_e$ is seen to match the data further than before. That weeds out every wrong set. But $L$ has infinitely many indices, and all of them would [[recurs|recur]]. So we need a list in which each set stands once.`,
    },
    numbering: {
      text: tex`Take a [[friedberg|Friedberg numbering]] $F_0, F_1, \dots$, in which every r.e. set is exactly one *row* $F_i$. From $i$ we can compute an index of $F_i$, a different one for each $i$, and “output $F_i$” means that index. The ${pointer('tiles', thing.chart(1))} show which program each row copies.`,
    },
    agreement: {
      text: tex`At stage $s$ only finite parts are known: ${pointer('the data so far', `${GRID} ${thing.row('data')}`)}, and what each row has listed. The *agreement* of $F_i$ is the least number that is in just one of these two, or $s$ if that is smaller. In ${pointer('the grid', GRID)} a row is tinted up to its agreement $n$, where a red box stands.`,
    },
    bars: {
      text: tex`The *quota* of a row is the longest agreement that it has had so far. It is how often the learner means to output that row. Each ${pointer('bar', BARS)} counts the outputs of one row, and the dashed outline behind it is the quota.`,
    },
  },
  claims: {
    wrong: {
      text: tex`A row other than $L$ has a bounded quota.`,
      why: [
        tex`Let $x$ be the least number that is in just one of $F_i$ and $L$. There are finitely many numbers up to $x$. So by some stage $t$, the row has listed all its members among them, and the text has shown all of those in $L$.`,
        tex`From then on the two finite parts differ at $x$, so the agreement is at most $x$. Before that it was at most $t$. Hence the quota never passes the larger of $x$ and $t$.`,
      ],
      evidence(seen) {
        const stopped = leadersOf(seen).find(({ quota, since }) => quota > 0 && 2 * since < seen.end.stage);
        return (
          stopped && {
            step: seen.end.step,
            lights: [thing.index(stopped.index), thing.bar(stopped.index), thing.row(stopped.index)],
            text: `The quota of ${hyp(stopped.index)} has stood at $${stopped.quota}$ since stage ${stopped.since}.`,
          }
        );
      },
      holds: ({ steps }) => steps('raise').every(({ quota, stage }) => quota <= stage),
    },
    right: {
      text: tex`Exactly one row is $L$, and its quota grows without bound.`,
      uses: ['one-index-each'],
      why: [
        tex`$L$ is r.e., so it is $F_i$ for exactly one $i$. Take any $n$. By some stage past $n$, the row has been opened, and both it and the text have listed all members of $L$ below $n$. Neither ever lists a number outside $L$.`,
        tex`At that stage the two finite parts are equal below $n$, so the agreement is at least $n$. As $n$ was arbitrary, the quota has no bound.`,
      ],
      evidence(seen) {
        const [best] = leadersOf(seen);
        if (!best || 2 * best.since < seen.end.stage) return undefined;
        return {
          step: seen.end.step,
          lights: [thing.bar(best.index), thing.row(best.index), thing.row('data')],
          text: `The quota of ${hyp(best.index)} has reached $${best.quota}$, and last rose at stage ${best.since}.`,
        };
      },
    },
    served: {
      text: tex`The row for $L$ is output infinitely often, and every other index finitely often.`,
      uses: ['wrong', 'right', 'quotas'],
      why: [
        tex`By the two claims, exactly one quota is unbounded. A stage looks at finitely many rows, so only finitely many quotas rise in it. The learner serves quotas as the lemma says, so the row with that quota recurs, and no other does.`,
      ],
      evidence(seen) {
        const [first, second] = leadersOf(seen);
        if (!second) return undefined;
        const times = ({ index }: { index: number }) =>
          seen.steps('serve').findLast((served) => served.index === index)?.count ?? 0;
        return {
          step: seen.end.step,
          lights: [thing.bar(first.index), thing.bar(second.index)],
          text: `${hyp(first.index)} has been served ${plural(times(first), 'time')}, and ${hyp(second.index)} ${plural(times(second), 'time')} out of a quota of $${second.quota}$.`,
        };
      },
      holds: ({ steps }) =>
        steps('serve').every(({ index, count, quota, idle }, n, all) =>
          idle ? n === 0 || index === all[n - 1].index : count <= quota,
        ),
    },
  },
  conclusion: {
    text: tex`On every text for every r.e. set $L$, exactly one index recurs, and it is an index of $L$. So $M$ [[partial|partially learns]] all r.e. sets. It never knows which count is the one that goes on, and it does not have to.`,
  },
};
