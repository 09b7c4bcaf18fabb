import { upTo } from '../../../kit/mathematics';
import { grouped, hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

/** Each answer of the oracle, with the search that gave its bound. */
const answersOf = ({ steps }: Seen) => steps('ask').map((ask, n) => ({ ...steps('search')[n], ...ask }));

/** The closing answers that fit, and are at least the least of the run's second half. They must take up that half. */
function lateAnswers(seen: Seen) {
  const answers = answersOf(seen);
  const least = Math.min(...answers.slice(answers.length >> 1).map(({ d }) => d));
  const late = answers.slice(answers.findLastIndex(({ fits, d }) => !fits || d < least) + 1);
  return late.length > 1 && 2 * late.length >= answers.length ? late : undefined;
}

export const argument: Argument<typeof learner> = {
  setting: {
    aim: {
      text: tex`A learner reads the data $f[n] = f(0), \dots, f(n)$ of a total computable $f$, and guesses a program $d$, which computes $\varphi_d$. The guess *fits* if it halts on $0, \dots, n$ with these values. For every such $f$ we want two things: all but finitely many guesses fit; and just one guess [[recurs]], which is a program for $f$.`,
    },
    oracle: {
      text: tex`By Theorem 51 no learner does this unaided. Ours may ask a [[PA-complete]] oracle $A$: one that extends every partial computable 0/1-valued function to a total one. Given a *bound* $b$, it will name a program $d \le b$ that fits. But if none fits, it names one all the same, and the learner cannot tell.`,
    },
    bounds: {
      text: tex`So all depends on the bound. Let $e$ be the least program for $f$. A bound that stays below $e$ gives guesses that do not fit. One that only grows lets the oracle name ever new programs, so that none need recur. We need a bound that is almost always at least $e$, and infinitely often just $e$.`,
    },
    triples: {
      text: tex`Let $\psi_c$ be $\varphi_c$ *cut* at the first input on which it does not halt. So $\psi_c$ is total or finite. By [[dovetail|dovetailing]], list each *triple* $(c, x, y)$ with $\psi_c(x) = y$ once, and call number $s$ in the list $(e_s, x_s, y_s)$. A triple *contradicts* $f[n]$ if $x \le n$ and $y \ne f(x)$.`,
      see: {
        entry: 'pa-oracle-essential-consistency',
        preset: 'without the cut',
        at: { stage: 70 },
        label: 'See why the cut is needed',
      },
    },
    picture: {
      text: tex`The columns of ${pointer('the table', thing.chart(1))} are triples. On $f[n]$ the learner starts at triple $n$, passes over programs that have contradicted the data, and takes the next as its bound. Each program has ${pointer('a lane', thing.chart(0, thing.every('lane')))}, with a mark whenever it is the bound. A cross means that no program up to it fits.`,
      evidence: ({ steps }) => steps('ask')[0] && {},
    },
  },
  claims: {
    answers: {
      text: tex`The learner always answers. If some program up to the bound fits the data, then the oracle’s answer $d$ does.`,
      uses: ['pa-finishes-a-search'],
      why: [
        tex`Some program gives the data and then zeros. It has infinitely many triples, and none contradicts the data. So the search for a bound ends, at the latest at the next of these.`,
        tex`Given data and a bound $b$, run the programs $0, \dots, b$ side by side, and name the first that is seen to fit. This is a partial recursive function with values at most $b$, and it halts if one fits. By the lemma, $A$ computes a total extension of it with values at most $b$. That is the oracle’s answer.`,
      ],
      evidence(seen) {
        const answer = answersOf(seen).findLast(({ step, fits }) => fits && step <= seen.point.step);
        return (
          answer && {
            step: answer.step,
            lights: [thing.chart(1, thing.column(answer.s)), thing.event(answer.bound, answer.stage)],
            text: `The search on $f[${answer.n}]$ ends at triple $${answer.s}$, with the bound ${hyp(answer.bound)}. The oracle names ${hyp(answer.d)}, which fits.`,
          }
        );
      },
      holds: (seen) =>
        answersOf(seen)[0] && answersOf(seen).every(({ n, s, d, bound }) => s >= n && d <= bound),
    },
    low: {
      text: tex`Let $e$ be the least program for $f$. For all large $n$, no program $c < e$ is the bound, and none fits $f[n]$.`,
      why: [
        tex`Suppose that $\psi_c$ is finite. Then $c$ has finitely many triples. Once $n$ is past the last of them, the search starts too late to meet $c$. And once $n$ reaches the input on which $c$ hangs, $c$ does not fit.`,
        tex`Suppose that $\psi_c$ is total. It is not $f$, since $c < e$. So some triple number $t$ is $(c, x, y)$ with $y \ne f(x)$. Once $n$ is at least $t$ and $x$, that triple contradicts the data, and lies at or before the start of the search. So $c$ is passed over, and does not fit.`,
        tex`There are only finitely many $c < e$, so from some $n$ on this holds for them all.`,
      ],
      evidence(seen) {
        const late = lateAnswers(seen);
        if (!late) return undefined;
        const least = Math.min(...late.map(({ d }) => d));
        const last = answersOf(seen).findLast(({ bound }) => bound < least);
        return (
          last && {
            step: seen.end.step,
            lights: upTo(least).map((c) => thing.chart(0, thing.lane(c))),
            text: `No program before ${hyp(least)} has been the bound since stage ${grouped(last.stage)}.`,
          }
        );
      },
    },
    fit: {
      text: tex`For all large $n$ the answer $d$ fits $f[n]$, and $d \ge e$.`,
      uses: ['answers', 'low'],
      why: [
        tex`The bound is at least $e$, and program $e$ fits. So the answer fits. No program below $e$ does, so the answer is not one of them.`,
      ],
      evidence(seen) {
        const late = lateAnswers(seen);
        return (
          late && {
            step: late.at(-1)!.step,
            lights: [...new Set(late.map(({ bound }) => thing.chart(0, thing.lane(bound))))],
            text: `All ${grouped(late.length)} answers from $f[${late[0].n}]$ on have fitted.`,
          }
        );
      },
      holds({ steps, source, finding }) {
        const e = source?.shelved;
        if (e === undefined || finding('oracle A')?.status === 'refuted') return undefined;
        const high = steps('ask').filter(({ bound }) => bound >= e);
        return high[0] && high.every(({ fits }) => fits === 1);
      },
    },
    returns: {
      text: tex`The answer is $e$ infinitely often.`,
      uses: ['fit'],
      why: [
        tex`$\psi_e = f$ is total, so $e_n = e$ for infinitely many $n$. No triple of $e$ contradicts the data. So on each such $f[n]$ the search stops at once, and the bound is $e$. The answer is then at most $e$, and for large $n$ it is at least $e$.`,
      ],
      evidence(seen) {
        const late = lateAnswers(seen) ?? [];
        const least = Math.min(...late.map(({ d }) => d));
        const forced = late.filter(({ n, s, bound }) => s === n && bound === least);
        const last = forced.at(-1);
        return (
          last && {
            step: last.step,
            lights: [thing.chart(0, thing.lane(least)), thing.bar(last.index)],
            text: `Since $f[${late[0].n}]$ the search has stopped at once on ${hyp(least)} ${plural(forced.length, 'time')}, and each time that was the answer.`,
          }
        );
      },
    },
    learns: {
      text: tex`After padding, all but finitely many guesses fit, and just one recurs. It is a program for $f$.`,
      uses: ['fit', 'returns', 'least-recurring'],
      why: [
        tex`The answer $e$ recurs and no smaller one does. Larger ones may, but the padding of the lemma leaves just one recurring index, a copy of $e$. It changes no values, so a guess fits whenever the answer does.`,
      ],
    },
  },
  conclusion: {
    text: tex`The function $f$ was any total computable one. So with a PA-complete oracle, one learner learns them all partially, and on each is inconsistent only finitely often.`,
  },
};
