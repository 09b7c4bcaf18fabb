import { hyp, indexName, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { CHECKED, clearedColumn, CLEARS, copiesData, GUESSES, nearPoint } from '../lib/passages';
import { leastRight } from '../lib/universal/leads';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

const lane = (j: number) => thing.part(0, thing.lane(j));

/** The least program on the shelf that is seen to list the target, and the stages at which smaller ones were followed. */
function leastOf(seen: Seen) {
  const d = leastRight(seen.look(), seen.run, seen.source);
  if (d === undefined) return undefined;
  const mends = seen.steps('mend');
  const smaller = mends.findLast(({ j }) => j < d);
  const later = mends.filter(({ step }) => step > (smaller?.step ?? -1));
  return { d, smaller, own: later.filter(({ j }) => j === d), larger: later.filter(({ j }) => j > d) };
}

export const argument: Argument<typeof learner> = {
  setting: {
    guesses: GUESSES,
    aim: {
      text: tex`${CLEARS} We want one learner $M$ that does two things on every text for every [[re|r.e. set]] $L$. It [[FinApprox|approximates finitely]]: every column clears. And it learns [[partial|partially]]: exactly one index [[recurs]], that is, comes infinitely often, and it is an index of $L$. The construction and the proof are ours.`,
    },
    attempt: {
      text: tex`Guessing just the data clears every column, but on an infinite set no index recurs. Outputting each index $j$ whenever $W_j$ matches the data further than before makes right indices recur. But there are infinitely many of them, and ever new wrong ones can spoil the same column for ever. We mend both faults by overwriting the start of $W_j$ with the data.`,
    },
    patches: {
      text: tex`The set $W_j$ *patched below* $m$ holds just the data so far below $m$, and equals $W_j$ from $m$ on. Its index is computed from $j$, $m$ and the data below $m$. The same three always give the same index, and by [[pad|padding]] different ones give different indices. Each program *joins in* at some stage, only finitely many at a time, and from then on runs a little further at every stage.`,
    },
    picture: {
      text: tex`An index *fires* when its set is seen to match the data one place further. ${pointer('The lanes', thing.chart(0, thing.part(0)))} show the firings, with a dot for the least index to fire at a stage. In ${pointer('the table', thing.chart(0, thing.part(1)))}, grey is the patch, ✕ is a member that the guess omits, and + is a non-member that it contains. ${pointer('The bars', thing.chart(1))} count how often each index is output.`,
    },
  },
  claims: {
    correct: {
      text: tex`An index $j$ fires infinitely often just if $W_j = L$.`,
      why: [
        tex`Let $W_j$ and $L$ differ at $x$. From some stage on, the one that contains $x$ has listed it, and the other never will. Then $j$ can fire only while $c_j < x$. Each firing raises $c_j$, so there are only finitely many.`,
        tex`Now let $W_j = L$, and take any value of $c_j$. At some stage $j$ has joined in, both its program and the text have listed all members up to $c_j$, and neither ever lists a non-member. So $j$ fires by then. As this holds for each value of $c_j$, it fires infinitely often.`,
      ],
      evidence(seen) {
        const least = leastOf(seen);
        const last = least && seen.steps('fire').findLast(({ j }) => j === least.d);
        if (!last) return undefined;
        const { smaller } = least;
        return {
          step: seen.end.step,
          lights: [lane(last.j), ...(smaller ? [lane(smaller.j)] : [])],
          text: `${hyp(last.j)} is the least index that is seen to be right. It had fired ${plural(last.counter + 1, 'time')} by stage ${last.stage}.${smaller ? ` No smaller index has fired since stage ${smaller.stage}.` : ''}`,
        };
      },
    },
    recurs: {
      text: tex`Let $d$ be the least index of $L$. From some stage on, no smaller index fires, and whenever $d$ fires the output is one and the same index of $L$.`,
      uses: ['correct'],
      why: [
        tex`The finitely many indices below $d$ are wrong, so each fires finitely often. Let $u$ be the last stage at which one does, or $0$ if none does. After stage $u$, whenever $d$ fires it is the least to fire, and $m = u$.`,
        tex`By some stage the text has shown all members of $L$ below $u$. From then on $j$, $m$ and the data below $m$ are the same at each firing of $d$, and so is the output. Its set is $L$ below $u$, and $W_d = L$ from $u$ on.`,
      ],
      evidence(seen) {
        const own = leastOf(seen)?.own ?? [];
        const last = own.at(-1);
        const same = own.filter(({ index }) => index === last!.index);
        if (!last || same.length < 2) return undefined;
        return {
          step: seen.end.step,
          lights: [thing.chart(1, thing.bar(last.index))],
          text: `From stage ${same[0].stage} on, ${hyp(last.j)} has fired ${plural(same.length, 'time')}, always with $m = ${last.m}$ and the output ${hyp(last.index)}.`,
        };
      },
      holds(seen) {
        const least = leastOf(seen);
        return least?.own[0] && least.own.every(({ m }) => m === (least.smaller?.stage ?? 0));
      },
    },
    larger: {
      text: tex`At the stages at which the least index to fire is above $d$, the bound $m$ tends to infinity.`,
      uses: ['correct'],
      why: [
        tex`At such a stage $d$ is one of the smaller indices. So $m$ is at least the last stage at which $d$ fired. And $d$ fires infinitely often, so that stage passes every bound.`,
      ],
      evidence(seen) {
        const least = leastOf(seen);
        const mend =
          least &&
          nearPoint(
            seen,
            least.larger.filter(({ stage }) => stage > least.own[0]?.stage),
          );
        if (!mend) return undefined;
        const fired = least.own.findLast(({ stage }) => stage < mend.stage)!;
        return {
          step: mend.step,
          lights: [thing.part(0, thing.event(least.d, fired.stage)), thing.part(1, thing.row(mend.stage))],
          text: `The least to fire is ${hyp(mend.j)}. The smaller index ${indexName(least.d)} last fired at stage ${fired.stage}, and the patch covers the numbers below $${mend.m}$.`,
        };
      },
      holds({ steps }) {
        const mends = steps('mend').slice(0, 300);
        return (
          mends[1] &&
          mends.every(({ j, m }, n) =>
            mends.slice(0, n).every((earlier) => earlier.j >= j || m >= earlier.stage),
          )
        );
      },
    },
    only: {
      text: tex`That index of $L$ recurs, and no other index does.`,
      uses: ['correct', 'recurs', 'larger'],
      why: [
        tex`$d$ fires infinitely often, so that index recurs. At almost all other stages, either the least index to fire is above $d$, or none fires.`,
        tex`In the first case the output determines its $m$, and $m$ tends to infinity. So each index comes finitely often in this way. In the second case the output is padded by the stage, so no index comes twice in this way.`,
      ],
      evidence(seen) {
        const least = leastOf(seen);
        if (!least || least.own.length === 0 || least.larger.length < 2) return undefined;
        const times = new Map<number, number>();
        for (const { index } of least.larger) times.set(index, (times.get(index) ?? 0) + 1);
        return {
          step: seen.end.step,
          lights: [thing.chart(1)],
          text: `${least.smaller ? `Since stage ${least.smaller.stage}, larger` : 'Larger'} indices than ${indexName(least.d)} have been patched at ${plural(least.larger.length, 'stage')}. That gave ${plural(times.size, 'different output')}, none more than ${plural(Math.max(...times.values()), 'time')}.`,
        };
      },
      holds({ steps }) {
        const bounds = new Map(steps('mend').map(({ index, m }) => [index, m]));
        const idle = steps('idle').map(({ index }) => index);
        return (
          steps('mend').every(({ index, m }) => bounds.get(index) === m) && new Set(idle).size === idle.length
        );
      },
    },
    clears: {
      text: tex`Every column clears.`,
      uses: ['recurs', 'larger'],
      why: [
        tex`Take any $x$. From some stage on, $x$ is among the data just if $x \in L$. And almost every guess is of one of three kinds.`,
        tex`If $d$ fires, the guess is $L$. If the least index to fire is above $d$, then $m > x$, so at $x$ the guess copies the data. If none fires, the guess is the data. All three are right at $x$.`,
      ],
      evidence: (seen) => clearedColumn(seen, 13),
      holds: (seen) =>
        seen.steps('mend')[0] &&
        seen
          .steps('mend')
          .slice(0, CHECKED)
          .every((mend) => copiesData(seen, mend, mend.m)),
    },
  },
  conclusion: {
    text: tex`On every text for every r.e. set $L$, exactly one index recurs, it is an index of $L$, and every column clears. So $M$ learns all r.e. sets partially and approximates them finitely. The growing patch does both jobs: it keeps the larger indices from recurring, and covers their errors.`,
  },
};
