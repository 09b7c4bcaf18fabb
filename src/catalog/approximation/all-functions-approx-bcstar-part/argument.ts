import { upTo } from '../../../kit/mathematics';
import { cellAt } from '../../../kit/verdicts';
import { grouped, hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { nearPoint, numbers } from '../lib/passages';
import { leastRight } from '../lib/universal/leads';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

const LANES = thing.chart(0, thing.part(0));
const TABLE = thing.chart(0, thing.part(1));
const lane = (e: number) => thing.part(0, thing.lane(e));

/** So many guesses are evaluated, at no more than so many places each. */
const [EVALUATED, WIDEST] = [8, 200];

/** The run as the proof sees it, with d as the target's index. By default that is the least that is seen to be right. */
function courseOf(seen: Seen, d = leastRight(seen.look(), seen.run, seen.source)) {
  if (d === undefined) return undefined;
  const outputs = seen.steps('output');
  // Step n is progress just if it is the first progress from n on.
  const progress = outputs.filter(({ n, at }) => at === n);
  const u = progress.findLast(({ e }) => e < d)?.n ?? 0;
  const t = progress.filter(({ e }) => e === d).map(({ n }) => n);
  const late = outputs.filter(({ n }) => n > u && n >= t[0]);
  const larger = late
    .filter(({ e }) => e > d)
    .map((output) => {
      const k = t.findLastIndex((step) => step < output.n);
      return { ...output, from: t[k], to: t.at(k + 1) };
    });
  return { d, u, t, late, own: late.filter(({ e }) => e === d), larger };
}

/** The last output of each of the first few indices above d, if the run has come to the end of its nap. */
function napGuesses(course: ReturnType<typeof courseOf>) {
  const ended = (course?.larger ?? []).flatMap(({ to, ...rest }) =>
    to === undefined ? [] : [{ ...rest, to }],
  );
  return [...new Map(ended.map((guess) => [guess.index, guess])).values()].slice(0, EVALUATED);
}

const isWrongAt = ({ look, source }: Seen, index: number, x: number) =>
  cellAt(look(), source!, index, x).mark === 'wrong';

export const argument: Argument<typeof learner> = {
  setting: {
    aim: {
      text: tex`A [[learner]] $M$ reads the values $f(0), f(1), \dots$ of any [[recursive]] function $f$. On the string $\tau$ of the first $n$ it outputs an [[index]], and the function of that program is *guess* $n$. We want three things. Exactly one index [[recurs]], that is, comes infinitely often, and it computes $f$. All but finitely many guesses have finitely many errors, where being undefined counts as an error. And the guesses approximate $f$.`,
    },
    approximation: {
      text: tex`The guesses [[Approx|approximate]] $f$ if there are sets $S_0 \subseteq S_1 \subseteq \dots$ such that guess $n$ is right on $S_n$, every number is in some $S_n$, and $S_{n+1} - S_n$ is infinite for infinitely many $n$. So copying the data is not enough. Nor can $M$ simply take the least program that fits the data: one that has not answered yet may be undefined there, or only slow.`,
    },
    schedule: {
      text: tex`Run all programs [[dovetail|side by side]], each on the inputs $0, 1, 2, \dots$ in turn. Number the moments at which a value appears as *steps* $1, 2, \dots$, so that each step reveals one value $\varphi_e(x)$. That step is *progress* by $e$ on $\tau$ if $x < |\tau|$, and $\varphi_e$ equals $\tau$ on $0, \dots, x$. Progress on $f$ is the same with no bound on $x$. The paper writes $\psi_e$ for $\varphi_e$.`,
    },
    hypotheses: {
      text: tex`Each guess is a function $\vartheta_{e,\sigma}$, for an index $e$ and a string $\sigma$. By [[pad|padding]], each such pair gets one index of its own. Below $|\sigma|$ the function copies $\sigma$. For the rest it replays the steps and keeps a *leader*, at first $e$. After step $|\sigma|$, any index below the leader that makes progress on $\sigma$ becomes the leader.`,
    },
    values: {
      text: tex`To find $\vartheta_{e,\sigma}(x)$ for $x \ge |\sigma|$, go through the steps from $|\sigma| + x$ on. Stop at the first one whose leader $c$ has revealed $\varphi_c(x)$ by then, and take that value. If there is no such step, $\vartheta_{e,\sigma}(x)$ is undefined.`,
    },
    picture: {
      text: tex`${pointer('The lanes', LANES)} have a tick for each step of progress. The *target* is the least program that computes $f$, and a gap between two of its ticks is a *nap*. The last lane shows how much of the data $\tau$ is copied as $\sigma$. ${pointer('The table', TABLE)} has a row for each new guess and a column for each $x$. Grey is copied, red is wrong, and a column is shaded if its number is a step at which the target makes progress.`,
    },
  },
  claims: {
    answers: {
      text: tex`$M$ always answers. Also, on a prefix $\tau$ of $f$, all progress on $\tau$ is progress on $f$, and up to step $|\tau|$ the two are the same.`,
      why: [
        tex`A program reveals its values in order, one a step at most. So its value at $x$ comes at step $x + 1$ or later. Hence the steps up to $|\tau|$ reveal only values at places below $|\tau|$, where $\tau$ and $f$ are the same.`,
        tex`Some total program extends $\tau$. It reveals its value at $|\tau| - 1$ at step $|\tau|$ or later, and that is progress on $\tau$. So the search of $M$ ends.`,
      ],
      evidence(seen) {
        const output = nearPoint(seen, seen.steps('output'));
        return (
          output && {
            step: output.step,
            lights: [LANES],
            text: tex`Here $|\tau| = ${output.n}$, and the search ends at step $${output.at}$, with progress by ${hyp(output.e)}.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('output')[0] && steps('output').every(({ n, at, copied }) => copied <= n && n <= at),
    },
    silent: {
      text: tex`Let $d$ be the target, the least index of $f$, and $t_k$ the step that reveals $\varphi_d(k)$. After some step $u$, no smaller index makes progress on $f$. Call $\tau$ *late* if $|\tau| > u$ and $|\tau| \ge t_0$. On a late $\tau$, $M$ chooses an $e \ge d$.`,
      uses: ['answers'],
      why: [
        tex`For each $c < d$ there is an $x$ at which $\varphi_c$ is undefined or differs from $f$. So $c$ makes progress on $f$ at most $x$ times. Let $u$ be the last step at which any $c < d$ does, or $0$ if there is none.`,
        tex`On a late $\tau$, $M$ looks only at steps after $u$. Progress on $\tau$ is progress on $f$, so it is not made by an index below $d$.`,
      ],
      evidence(seen) {
        const course = courseOf(seen);
        if (!course || course.late.length === 0) return undefined;
        const { d, u, t } = course;
        return {
          step: seen.end.step,
          lights: upTo(d + 1).map(lane),
          text: `The least index that is seen to be right is ${hyp(d)}, with progress at the steps ${numbers(t)}. No smaller index has made progress${u > 0 ? ` after step $${u}$` : ''}.`,
        };
      },
    },
    recurs: {
      text: tex`On all late $\tau$ with $e = d$, the output is one and the same index, and it computes $f$. This case arises whenever $|\tau|$ is one of the $t_k$.`,
      uses: ['answers', 'silent'],
      why: [
        tex`If $e = d$, the last progress by a smaller index is at step $u$. So $\sigma$ is always the first $u + 1$ values of $f$, or empty if $d = 0$. No index below $d$ makes progress on $\sigma$ after step $u$, so the leader is $d$ for ever. Thus $\vartheta_{d,\sigma}$ copies $f$, and then follows $\varphi_d = f$.`,
        tex`If $|\tau| = t_k$, the very first step that $M$ looks at is progress by $d$. So $e = d$.`,
      ],
      evidence(seen) {
        const own = courseOf(seen)?.own ?? [];
        const last = own.at(-1);
        if (!last || own.length < 2 || own.some(({ index }) => index !== last.index)) return undefined;
        return {
          step: seen.end.step,
          lights: [thing.chart(1, thing.bar(last.index))],
          text: `$M$ has chosen $e = d$ on ${plural(own.length, 'late string')}, and has output ${hyp(last.index)} each time.`,
        };
      },
      holds(seen) {
        const course = courseOf(seen);
        return (
          course?.own[0] && course.own.every(({ copied }) => copied === (course.d === 0 ? 0 : course.u + 1))
        );
      },
    },
    copies: {
      text: tex`On a late $\tau$ with $e > d$, there is a $k$ with $t_k < |\sigma| \le |\tau| < t_{k+1}$. In $\vartheta_{e,\sigma}$, the leader is $d$ from step $t_{k+1}$ on.`,
      uses: ['answers', 'silent', 'recurs'],
      why: [
        tex`As $e \ne d$, the length $|\tau|$ is none of the steps of $d$, and so lies strictly between some $t_k$ and $t_{k+1}$. Step $t_k$ is progress on $\tau$ by $d$, which is smaller than $e$. So $|\sigma| > t_k$. In the same way $|\sigma| > u$.`,
        tex`Step $t_{k+1}$ comes after step $|\sigma|$, and reveals $\varphi_d(k + 1)$. Now $k + 1 \le t_k < |\sigma|$, so this is progress on $\sigma$. Hence $d$ becomes the leader, unless the leader is $d$ or smaller already. But no index below $d$ ever leads, since none makes progress after step $u$. So $d$ leads, and for ever.`,
      ],
      evidence(seen) {
        const guess = nearPoint(seen, napGuesses(courseOf(seen)));
        return (
          guess && {
            step: guess.step,
            lights: [LANES],
            text: tex`$M$ chooses ${hyp(guess.e)} in a nap from $t_k = ${guess.from}$ to $t_{k+1} = ${guess.to}$. Here $|\sigma| = ${guess.copied}$ and $|\tau| = ${guess.n}$.`,
          }
        );
      },
      holds(seen) {
        const larger = courseOf(seen)?.larger ?? [];
        return (
          larger[0] &&
          larger.every(({ from, copied, n, to = Infinity }) => from < copied && copied <= n && n < to)
        );
      },
    },
    between: {
      text: tex`Such a guess can be wrong only at places $x$ with $t_k < x < t_{k+1}$.`,
      uses: ['copies'],
      why: [
        tex`If $x \le t_k$, then $x < |\sigma|$, and the value is copied from the data.`,
        tex`If $x \ge t_{k+1}$, the value is not fixed before step $|\sigma| + x$, which is at least $t_{k+1}$. This wait is what turns a bound on steps into a bound on places. From that step on the leader is $d$, which reveals its value at $x$ sooner or later. So the guess has the value $\varphi_d(x) = f(x)$.`,
      ],
      evidence(seen) {
        for (const { index, step, from, to } of napGuesses(courseOf(seen))) {
          if (to - from > WIDEST) continue;
          const nap = upTo(to - from - 1).map((i) => from + 1 + i);
          const wrong = nap.filter((x) => isWrongAt(seen, index, x));
          if (wrong.length > 0)
            return {
              step,
              lights: [
                ...seen
                  .steps('output')
                  .filter((each) => each.index === index)
                  .slice(-100)
                  .map(({ stage }) => thing.part(1, thing.row(stage))),
                ...[from, to].map((x) => thing.part(1, thing.column(x))),
              ],
              text: `Between $t_k = ${from}$ and $t_{k+1} = ${to}$, the function of ${hyp(index)} is seen to be wrong at ${plural(wrong.length, 'place')}: ${numbers(wrong)}.`,
            };
        }
        return undefined;
      },
      holds(seen) {
        const shelved = seen.source?.shelved;
        const course = shelved === undefined ? undefined : courseOf(seen, shelved);
        // Only values that are fixed within the run: after it, a smaller index might make progress again.
        const fixed = napGuesses(course).filter(
          ({ copied, to }) => to < course!.t.length && copied + to <= seen.end.stage,
        );
        return (
          fixed[0] &&
          fixed.every(({ index, from, to }) => !isWrongAt(seen, index, from) && !isWrongAt(seen, index, to))
        );
      },
    },
    three: {
      text: tex`So only one index recurs, and each late guess has finitely many errors. Each $x$ is right in all but finitely many guesses, and every late guess is right at all of $t_0, t_1, \dots$`,
      uses: ['silent', 'recurs', 'copies', 'between'],
      why: [
        tex`A late guess with $e = d$ is $f$, under one index, and this happens infinitely often. For the other late guesses, $k$ tends to infinity as $\tau$ grows. They have $|\sigma| > t_k$, and the index determines $\sigma$. So each of their indices comes finitely often.`,
        tex`Their errors lie strictly between $t_k$ and $t_{k+1}$. That is a finite stretch, and it holds none of $t_0, t_1, \dots$ It also leaves any given $x$ behind as soon as $t_k \ge x$.`,
      ],
      evidence(seen) {
        const larger = courseOf(seen)?.larger ?? [];
        const different = new Set(larger.map(({ index }) => index)).size;
        if (different < 2) return undefined;
        return {
          step: seen.end.step,
          lights: [thing.chart(1)],
          text: `The late guesses with $e > d$ have had ${grouped(different)} different indices. The first copied ${plural(larger[0].copied, 'value')}, and the latest ${grouped(larger.at(-1)!.copied)}.`,
        };
      },
      see: {
        entry: 'all-functions-approx-bcstar-part',
        preset: 'a false favourite',
        label: 'An index that comes often, and then never again',
      },
    },
    comb: {
      text: tex`The guesses approximate $f$. This step comes from the paper’s Proposition 5.`,
      uses: ['three'],
      why: [
        tex`Let the guesses from number $m$ on be late, and let $S_n$ be empty for $n < m$. For $n = m + i$, let $S_n$ have two parts. The first holds each $t_k$ for which $k + 1$ is no multiple of $2^{i+1}$. The second holds each $x \le n$ at which all guesses from number $n$ on are right. These sets need not be computable.`,
        tex`Both parts grow with $n$, and guess $n$ is right on both. Each $x$ is right in all but finitely many guesses, so it enters the second part in the end.`,
        tex`From $n$ to $n + 1$, the first part gains every other one of the $t_k$ that it had left out. These are infinitely many, and the second part of $S_n$ is finite. So $S_{n+1} - S_n$ is infinite for every $n \ge m$.`,
      ],
      evidence: (seen) =>
        courseOf(seen)?.t[1] === undefined
          ? undefined
          : {
              lights: [thing.chart(2)],
              text: 'The rows are the first parts of the first four sets that are not empty. They hold 1/2, 3/4, 7/8 and 15/16 of the $t_k$.',
            },
    },
  },
  conclusion: {
    text: tex`On every recursive $f$, exactly one index recurs and it computes $f$, so $M$ learns [[partial|partially]]. Every late guess has [[BC-star|finitely many errors]]. And the guesses approximate $f$. One learner does all three, although it never knows which program is $d$.`,
  },
};
