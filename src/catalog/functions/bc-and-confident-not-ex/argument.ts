import { hyp, indexName, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { guessesToPoint, oneRecurs } from '../lib/frontier/claims';
import { copiesAndFollows, isRight, onReading, strings } from '../lib/reading-claims';
import type { movingHole } from './adversary';
import type { learners } from './learner';

type Source = typeof learners | typeof movingHole;

const probesToPoint = ({ steps, point }: RunOf<Source>) =>
  steps('probe').filter(({ step }) => step <= point.step);

/** A hole with fewer zeros after it is not shown as one that stays. */
const LASTING = 6;

export const argument: Argument<Source> = {
  setting: {
    class: {
      text: tex`Put $e = f(0)$, and call a place where $\varphi_e$ does not halt a *hole*. The class holds each [[recursive]] $f$ for which $\varphi_e$ has at most one hole, and gives the value of $f$ everywhere else. Say program $5$ has a hole at $1$, and otherwise gives $5$. Then $5, 9, 5, 5, \dots$ is a member, and $5, 5, 9, 5, \dots$ is not.`,
    },
    strings: strings(),
    aim: {
      text: tex`We give the class a [[BC]] learner, and a partial learner that is [[confident]]: exactly one guess recurs on *every* sequence. Then we show that no learner is [[Ex|explanatory]], that is, settles on one correct index for each member. The obvious attempt mends the first place that looks like a hole. But a slow place looks the same, and there may always be another.`,
      see: {
        entry: 'bc-and-confident-not-ex',
        preset: 'the frontier never rests',
        label: 'See one slow place after another',
      },
    },
    frontier: {
      text: tex`A place $x$ is *confirmed* once $f(x)$ has been read and $\varphi_e(x)$ is seen to halt. Each datum allows ten more steps. The *frontier* is the first place that is not confirmed. The [[patch]] on $x$ is a program that gives $f(x)$ at $x$, and runs $\varphi_e$ elsewhere. ${pointer('Each row here', thing.chart(0))} shows the frontier at one stage.`,
      evidence: onReading,
    },
    fillings: {
      text: tex`Against a learner $N$, an *adversary* writes ${pointer(tex`a function $\varphi_e$`, thing.chart(0, thing.row(0)))}. It keeps one hole open, at a place $k$, with the values $\sigma$ before it and more and more zeros after it. A *filling* is a function $\sigma\, t\, 0^\infty$. The row for $t$ shows what $N$ guesses along that filling. The plot compares ${pointer('the largest guess', thing.curve('guess'))} of each stage with ${pointer('$k$', thing.curve('hole'))}.`,
      evidence: (seen) => probesToPoint(seen)[0] && {},
    },
  },
  claims: {
    bc: copiesAndFollows('bc'),
    'one-recurs': oneRecurs('e', 'it is a hole'),
    correct: {
      text: tex`On a member $f$, the guess that recurs computes $f$. So the class has a confident partial learner.`,
      uses: ['one-recurs'],
      why: [
        tex`If $\varphi_e$ has no hole, then $e$ recurs, and $\varphi_e = f$ by the definition of the class.`,
        tex`If it has a hole, then the patch on that hole recurs. It gives the value of $f$ at the hole. Everywhere else it runs $\varphi_e$, which has no other hole and agrees with $f$.`,
      ],
      evidence(seen) {
        const last = guessesToPoint(seen).at(-1);
        if (!last || !isRight(seen, last.guess)) return undefined;
        return {
          lights: [thing.index(last.guess)],
          text: `The guess is ${hyp(last.guess)}. It agrees with the target wherever that has been checked.`,
        };
      },
    },
    'all-close': {
      text: tex`If the adversary closes every hole, then $\varphi_e$ is a member, and $N$ does not settle on it.`,
      uses: ['own-indices'],
      why: [
        tex`By the lemma the adversary knows an index $e$ of what it writes. When a hole closes, all places before the next hole have values. So if all close, $\varphi_e$ is total. It opens with $e$, and so it is a member without a hole.`,
        tex`The hole at $k$ closes when $N(\sigma\, t\, 0^s) > k$, and that very string then begins $\varphi_e$. The holes lie at larger and larger $k$. So the guesses of $N$ on $\varphi_e$ are unbounded, and they do not settle.`,
      ],
      evidence(seen) {
        const closers = probesToPoint(seen).filter(({ most, k }) => most > k);
        const last = closers.at(-1);
        return (
          last && {
            step: last.step + 1 <= seen.end.step ? last.step + 1 : last.step,
            lights: [
              thing.chart(0, thing.column(last.k)),
              thing.chart(0, thing.column(last.k + last.s)),
              thing.curve('hole'),
              ...closers.map(({ stage, most }) => thing.point(stage, most)),
            ],
            text: `${plural(closers.length, 'hole has', 'holes have')} closed. The latest was at $${last.k}$, where $N$ was led to guess ${indexName(last.most)}.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('close')[0] &&
        steps('close').every(({ k, t, next }, n) => {
          const probe = steps('probe').findLast(({ closed }) => closed === n)!;
          return probe.k === k && probe.most > k && t <= probe.s && next === k + probe.s + 1;
        }),
    },
    'one-stays': {
      text: tex`If a hole stays open for ever, then all its fillings are members, and on one of them almost all guesses of $N$ are wrong.`,
      uses: ['own-indices'],
      why: [
        tex`Let it be at $k$. The adversary goes on writing zeros, so $k$ is the only hole of $\varphi_e$. Each filling $\sigma\, t\, 0^\infty$ is recursive, opens with $e$, and agrees with $\varphi_e$ off $k$. So it is a member.`,
        tex`Since the hole never closes, $N(\sigma\, t\, 0^s) \le k$ whenever $s \ge t$. So on each filling, almost all guesses are among the programs $0, \dots, k$.`,
        tex`These programs give at most $k + 1$ values at the place $k$. Let $t$ be larger than all of them. Then none of these programs computes $\sigma\, t\, 0^\infty$. We need not be able to compute $t$: it is enough that this member exists.`,
      ],
      evidence(seen) {
        const last = probesToPoint(seen).at(-1);
        if (!last || last.most > last.k || last.s < LASTING) return undefined;
        const { k, s } = last;
        return {
          lights: [thing.chart(0), thing.curve('hole')],
          text: tex`The hole at $${k}$ has ${plural(s, 'zero')} after it. No value $t \le ${s}$ in it has drawn a guess above $${k}$ so far.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`Either every hole closes, or one stays open. In both cases there is a member on which $N$ does not settle on a correct index. So the class is not explanatorily learnable, although it is both BC-learnable and confidently partially learnable.`,
  },
};
