import { assess } from '../../../kit/verdicts';
import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { until } from '../lib/at-point';
import type { learner } from './learner';

type Seen = RunOf<typeof learner, { rule: string }>;

const STAIRCASE = thing.chart(0);

/** The outputs g(e, n) up to the point. There are none to speak of under the printed rules. */
const betsOf = ({ steps, point, values }: Seen) =>
  values.rule === 'repaired' ? until(point, steps('output')).filter(({ n }) => n >= 0) : [];

export const argument: Argument<typeof learner, Seen['values']> = {
  setting: {
    aim: {
      text: tex`A learner reads $f(0), f(1), \dots$ and outputs programs; $\varphi_e$ is the function that program $e$ computes. Say that a partial *function* recurs if infinitely many outputs compute it, under whatever indices. We want exactly one function to recur on every total $f$, and to be $f$ if $f$ is recursive. With one recurring *index*, as in [[confident]] learning, this is impossible.`,
    },
    fits: {
      text: tex`Write $f[n]$ for the values $f(0), \dots, f(n)$. A program *fits* $f[n]$ if it halts with these values at $0, \dots, n$. Some program does, such as the *table* that lists them and goes on with zeros. Let $m(n)$ be the least index that fits $f[n]$. We cannot compute it, since a smaller program may just be slow. We can only find better and better upper bounds.`,
    },
    bets: {
      text: tex`Guessing the least index known to fit is not enough: if $f$ is not recursive, every guess is dropped and nothing recurs. So we output a program $g(e, n)$ that holds $f[n+1]$. It runs the programs $0, \dots, e$ side by side until one is seen to fit $f[n+1]$, and then *follows* that one on its input. If none fits, it never halts: it computes the *empty* function.`,
    },
    picture: {
      text: tex`In ${pointer('the first chart', STAIRCASE)}, a dashed line at height $e$ shows how far program $e$ is known to fit. The staircase is the least index known to fit $f[n]$, our bound for $m(n)$. ${pointer('The second', thing.chart(1))} counts the outputs by the program that they follow, and ${pointer('those that are empty so far', thing.curve('empty'))}.`,
      evidence: ({ values }) => (values.rule === 'repaired' ? {} : undefined),
    },
  },
  claims: {
    served: {
      text: tex`For each $n$, the learner outputs $g(e, n)$ only finitely often, and only with $e \ge m(n)$. One of these outputs is $g(m(n), n)$.`,
      why: [
        tex`The search gives each program more and more time. So the least index known to fit $f[n]$, which starts at the table, falls finitely often and ends at $m(n)$.`,
        tex`The number $n$ joins the queue when $f(n)$ is read, and again at finitely many finds, since only programs up to the table count. Each time it has finitely many before it, so its turn comes. Its last turn comes after the last fall, and gives $g(m(n), n)$. Some $n$ is always ready, since each new value lets the previous $n$ be served.`,
      ],
      evidence(seen) {
        const bets = betsOf(seen);
        const again = bets.findLast(({ e, n }) => bets.find((bet) => bet.n === n)!.e > e);
        if (!again) return undefined;
        const first = bets.find(({ n }) => n === again.n)!;
        return {
          step: again.step,
          lights: [STAIRCASE],
          text: `At stage ${first.stage} the learner output $g(${first.e}, ${first.n})$. A smaller index has since been seen to fit, so it now outputs $g(${again.e}, ${again.n})$.`,
        };
      },
      holds(seen) {
        const bets = betsOf(seen);
        return (
          bets[0] && bets.every(({ e, n }, k) => bets.slice(0, k).every((bet) => bet.n !== n || bet.e >= e))
        );
      },
    },
    others: {
      text: tex`No function recurs, except perhaps $f$ and the empty function.`,
      uses: ['served'],
      why: [
        tex`Let $\psi$ be any other partial function. At some place $x$ it is undefined or differs from $f$. An output $g(e, n)$ is empty, or follows a program that fits $f[n+1]$. So it can compute $\psi$ only if $n + 1 < x$. There are finitely many such $n$, and each has finitely many outputs. The very first output adds just one more.`,
      ],
      evidence(seen) {
        const { source, look, point } = seen;
        if (!source?.target) return undefined;
        const bets = betsOf(seen);
        for (const d of new Set(bets.map((bet) => bet.d).toReversed())) {
          const found =
            d < 0 || d >= seen.run.machine.shelfSize ? undefined : assess(look(point.step), source, d);
          if (found?.is !== 'wrong' || found.at === undefined) continue;
          const { observer } = look(point.step);
          const firstMiss = until(point, seen.steps('race')).find(
            ({ n, datum }) => (observer.value(d, n, 10_000) ?? datum) !== datum,
          );
          const at = firstMiss?.n ?? found.at;
          return {
            lights: [thing.index(d)],
            text: `${hyp(d)} has been followed by ${plural(bets.filter((bet) => bet.d === d).length, 'output')}. It is wrong at $${at}$, so no output that holds $f(${at})$ can follow it.`,
          };
        }
        return undefined;
      },
    },
    levels: {
      text: tex`$m(n)$ never falls. If $f$ is recursive, it ends at the least index of $f$. If not, it rises infinitely often.`,
      why: [
        tex`A program that fits $f[n+1]$ fits $f[n]$, so $m$ never falls. If it rises only finitely often, its last value fits every $f[n]$, and is thus an index of $f$. Conversely, every index of $f$ fits every $f[n]$, and so is a bound for $m$.`,
      ],
      evidence({ steps, point, values }) {
        const races = until(point, steps('race'));
        const last = races.at(-1);
        if (!last || values.rule !== 'repaired') return undefined;
        const since = (races.findLast(({ least }) => least !== last.least)?.n ?? -1) + 1;
        return {
          lights: [STAIRCASE],
          text: `The least index known to fit all the data is ${hyp(last.least)}. It ${since === last.n ? 'has only just taken that place' : `has been so since $n = ${since}$`}.`,
        };
      },
    },
    recursive: {
      text: tex`If $f$ is recursive, then $f$ recurs, and the empty function does not.`,
      uses: ['served', 'levels'],
      why: [
        tex`Let $d$ be the least index of $f$, and let $n$ be so large that $m(n) = d$. Every output $g(e, n)$ has $e \ge d$, and $d$ fits $f[n+1]$. So its search ends, and it is not empty. The smaller $n$ have finitely many outputs in all.`,
        tex`One output for this $n$ is $g(d, n)$. No program below $d$ fits, so it follows $d$, and computes $f$. That gives infinitely many outputs for $f$.`,
      ],
      evidence(seen) {
        const { source, look, point } = seen;
        const bets = betsOf(seen);
        const d = bets.at(-1)?.d ?? -1;
        if (d < 0 || !source?.target) return undefined;
        const { is, words } = assess(look(point.step), source, d);
        if (is !== 'right') return undefined;
        const streak = bets.length - 1 - bets.findLastIndex((bet) => bet.d !== d);
        return {
          lights: [thing.index(d)],
          text: `The last ${streak === 1 ? 'output follows' : `${streak} outputs follow`} ${hyp(d)}, which ${words}.`,
        };
      },
    },
    otherwise: {
      text: tex`If $f$ is not recursive, then the empty function recurs, and $f$ does not.`,
      uses: ['served', 'levels'],
      why: [
        tex`There are infinitely many $n$ with $m(n+1) > m(n)$. For each of them the learner outputs $g(m(n), n)$. No program up to $m(n)$ fits $f[n+1]$, so that output is empty. And no program at all computes $f$.`,
      ],
      evidence(seen) {
        const bets = betsOf(seen);
        const empty = bets.filter(({ d }) => d < 0);
        if (seen.source || empty.length === 0) return undefined;
        const { e, n } = empty.at(-1)!;
        return {
          lights: [thing.curve('empty')],
          text: `Of ${plural(bets.length, 'output')} $g(e, n)$, ${empty.length} had no program to follow when made. The latest is $g(${e}, ${n})$: no index up to $${e}$ was known to fit $f[${n + 1}]$.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`On every total $f$ exactly one function recurs: $f$ itself if it is recursive, and the empty function if not. The learner never needs to know which case it is in.`,
  },
};
