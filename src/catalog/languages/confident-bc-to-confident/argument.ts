import { hyp, pointer, subscript, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { showCommonest } from '../lib/commonest-output';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

const rowOf = (p: number) => thing.chart(0, thing.row(`h${subscript(p)}`));

/** The steps that tell of the position that lasts longest, in order. */
const surveysOf = ({ steps }: Seen) => [...steps('first'), ...steps('seam')].sort((a, b) => a.step - b.step);

export const argument: Argument<typeof learner> = {
  setting: {
    given: {
      text: tex`A [[learner]] $M$ reads a [[text]], and outputs [[index|indices]] $h_0, h_1, \dots$ Write $H_p$ for the set that program $h_p$ lists. We assume that on *every* text the sets *settle*: from some position on, all $H_p$ are equal. On a text for a member $L$ of the class, they settle on $L$. The indices need not settle. Each may be a new program for the same set.`,
    },
    aim: {
      text: tex`We want a [[confident]] partial learner $M'$, which the thesis calls $N$. On every text exactly one of its outputs must [[recurs|recur]], that is, come infinitely often. We will make that an index of the set on which $M$ settles. So $M'$ has to single out one position. We take $q$, the least from which all the sets are equal.`,
    },
    attempt: {
      text: tex`No program can find $q$, since it sees only finite parts of the sets. But $q$ has two marks. Its set equals all later ones, and differs from the one before, unless $q = 0$. The first mark alone will not do, since all later positions have it too. The second may be an illusion, when one list lags behind another.`,
      see: {
        entry: 'confident-bc-to-confident',
        preset: 'a seam that heals',
        at: { stage: 21 },
        label: 'A difference that is only a delay',
      },
    },
    words: {
      text: tex`Stage by stage, $M'$ lists more of the first $s$ sets, where $s$ grows without bound. A position $p > 0$ has a *seam* at $d < s$ if $d$ is the least number listed so far in just one of $H_{p-1}$ and $H_p$. And $p$ *lasts* $n$ if the lists of $H_p, \dots, H_{p+n}$ are so far equal below $n$. This needs $p + n < s$. Like the thesis, we also wait until $2n < s$ and $n \ge p - 1$, but the proof would work without that.`,
    },
    picture: {
      text: tex`For each $p$ and $d$, [[pad|padding]] gives a separate *copy* of $h_p$: another index of $H_p$. Each copy has a *quota*, which says how often $M'$ means to output it, and never falls. In ${pointer('the grid', thing.chart(0))}, each row shows what one $h_p$ has listed, with its seam coloured. ${pointer('The lanes', thing.chart(1))} show the outputs of $M$ above those of $M'$.`,
    },
  },
  claims: {
    earlier: {
      text: tex`For a position $p < q$, every copy of $h_p$ has a bounded quota.`,
      uses: ['agreement-in-the-limit'],
      why: [
        tex`Since $q$ is least, $H_{q-1}$ and $H_q$ differ, say first at $x$. From some stage on, their lists differ at $x$ too.`,
        tex`After that, $p$ cannot last an $n$ with $n \ge q - p$ and $n > x$: the lists of $H_{q-1}$ and $H_q$ would be among those that are equal below $n$. So $p$ lasts only up to some bound, and a quota is only ever raised to a number that $p$ lasts.`,
      ],
      evidence(seen) {
        const last = surveysOf(seen).at(-1);
        if (last?.before === undefined || last.beforeLasts! >= last.n) return undefined;
        return {
          step: last.step,
          lights: [rowOf(last.before), rowOf(last.p)],
          text: `Position $${last.before}$ lasts only $${last.beforeLasts}$, and position $${last.p}$, which has a seam at $${last.d}$, lasts $${last.n}$.`,
        };
      },
      holds: ({ steps }) =>
        steps('seam')[0] &&
        steps('seam').every(
          ({ p, d, before, beforeLasts }) =>
            before === undefined || beforeLasts! < p - before || beforeLasts! <= d!,
        ),
    },
    later: {
      text: tex`For a position $p > q$, too, every copy of $h_p$ has a bounded quota.`,
      uses: ['agreement-in-the-limit'],
      why: [
        tex`Here $H_{p-1} = H_p$. Their lists may differ at every stage, but the least difference tends to infinity. So for each $d$, position $p$ has a seam at $d$ at only finitely many stages.`,
        tex`The copy for $p$ and $d$ gains only at those stages, so its quota is bounded. That is why each $d$ has its own copy: a seam that keeps moving never feeds one index for long.`,
      ],
      evidence(seen) {
        const told = surveysOf(seen).findLast(({ healed }) => healed !== undefined);
        return (
          told && {
            step: told.step,
            lights: [rowOf(told.healed! - 1), rowOf(told.healed!)],
            text: `Position $${told.healed}$ had a seam at $${told.healedAt}$. Now both lists have that number, and the copy for this seam gains no more.`,
          }
        );
      },
    },
    start: {
      text: tex`Exactly one copy of $h_q$ has an unbounded quota.`,
      uses: ['agreement-in-the-limit'],
      why: [
        tex`Take any $n$. The sets $H_q, \dots, H_{q+n}$ are equal, and in time each has listed all its members below $n$. So from some stage on, $q$ lasts $n$. If $q = 0$, there is only one copy, and its quota passes every $n$.`,
        tex`If $q > 0$, let $x$ be the least number at which $H_{q-1}$ and $H_q$ differ. From some stage on, the seam of $q$ is at $x$. So the quota of the copy for $q$ and $x$ reaches every $n \ge q - 1$, while the copies for other places gain nothing more.`,
      ],
      evidence(seen) {
        const last = surveysOf(seen).at(-1);
        if (!last) return undefined;
        const [first] = surveysOf(seen).filter(({ index }) => index === last.index);
        if (2 * first.stage > seen.end.stage || first.n >= last.n) return undefined;
        return {
          step: last.step,
          lights: [rowOf(last.p)],
          text: `Position $${last.p}$ lasts $${last.n}$, up from $${first.n}$ at stage ${first.stage}. So the quota of ${hyp(last.index!)} is at least that.`,
        };
      },
    },
    served: {
      text: tex`That copy of $h_q$ recurs, and no other output of $M'$ does.`,
      uses: ['earlier', 'later', 'start', 'one-unbounded-quota'],
      why: [
        tex`Every position is before $q$, after it, or $q$ itself. So by the three claims, exactly one quota is unbounded. $M'$ serves quotas as the lemma says, so that index recurs, and no other does.`,
      ],
      evidence: showCommonest,
      holds: ({ steps }) =>
        steps('serve').every(({ index, idle }, n, all) => !idle || n === 0 || index === all[n - 1].index),
    },
  },
  conclusion: {
    text: tex`On every text, exactly one output of $M'$ recurs, and it lists $H_q$, the set on which $M$ settles. On a text for a member $L$ of the class, that set is $L$. So $M'$ is a confident partial learner of the class.`,
  },
};
