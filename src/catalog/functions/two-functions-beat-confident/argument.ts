import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { until } from '../lib/at-point';
import type { adversary } from './adversary';

type Seen = RunOf<typeof adversary>;

const rowsOf = (k: number) => [2 * k, 2 * k + 1].map((row) => thing.chart(0, thing.row(row)));

/** The last extension, up to the point, of the pair that has had the most. */
const furthest = ({ steps, point }: Seen) =>
  until(point, steps('extend')).toSorted((a, b) => b.returns - a.returns)[0] as
    ReturnType<typeof steps<'extend'>>[number] | undefined;

export const argument: Argument<typeof adversary> = {
  setting: {
    aim: {
      text: tex`A learner $M$ maps each string $\sigma$ of values to a guess $M(\sigma)$, the index of a program. It is [[confident]] if on *every* infinite sequence exactly one guess [[recurs]], that is, comes infinitely often. It learns $f$ if the guess that recurs on $f(0), f(1), \dots$ computes $f$. We want to write down a recursive function that $M$ does not learn.`,
    },
    plan: {
      text: tex`To contradict the recurring guess we would have to wait for its program, which may never halt. So we never run a guess. We build *two* different functions, $f$ and $g$, on which the same guess recurs. It cannot compute both.`,
    },
    good: {
      text: tex`Call a string $\tau$ *good* if the guess $M(\tau)$ can always be regained: every string that extends $\tau$ has a longer extension on which $M$ guesses $M(\tau)$. If $M$ guesses the least value seen, then $2, 1, 0$ is good. The string $2, 1$ is not, since a $0$ loses the guess $1$ for ever.`,
      see: {
        entry: 'two-functions-beat-confident',
        preset: 'least value',
        label: 'Good and bad strings for this learner',
      },
    },
    picture: {
      text: tex`We cannot tell which strings are good, so the construction runs for several. Each $\tau$ has ${pointer('two rows', ...rowsOf(0))}, the values of its $f$ and $g$. A coloured cell ends a prefix on which $M$ guesses $M(\tau)$. ${pointer('The curves', thing.every('curve'))} count the rounds in which both rows have regained that guess.`,
    },
  },
  claims: {
    exists: {
      text: tex`If $M$ is confident, some $\tau$ is good.`,
      uses: ['way-back'],
      why: [
        tex`A confident learner has a recurring guess on every sequence, so the lemma applies. If no string were good, we could lose each guess for ever, one after the other, and none would recur. The lemma does not say how to find $\tau$.`,
      ],
    },
    total: {
      text: tex`For a good $\tau$, every search ends, and $f$ and $g$ are recursive functions.`,
      why: [
        tex`The values of $f$ written so far extend $\tau$, so some longer string brings back the guess. The search tries all nonempty $\eta$ in turn, and $M$ answers on each. So it finds one. The same goes for $g$.`,
        tex`Each round thus adds at least one value to both. To compute $f(x)$ or $g(x)$, run the rounds until that place is written. This program needs only $M$ and $\tau$.`,
      ],
      evidence(seen) {
        const best = furthest(seen);
        return (
          best && {
            lights: [...rowsOf(best.k), thing.curve(best.k)],
            text: tex`For $\tau = ${best.tau.name(tex`\,`)}$, both searches have ended in ${plural(best.returns, 'round')}, and $f$ and $g$ have ${plural(best.length, 'value')} each.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('extend')[0] &&
        steps('extend').every(({ tau, returns, length }) => length >= tau.length + 1 + returns),
    },
    shared: {
      text: tex`For a good $\tau$, the functions $f$ and $g$ differ, and $M(\tau)$ recurs on both.`,
      uses: ['total'],
      why: [
        tex`At the first place after $\tau$, $f$ has a $0$ and $g$ has a $1$. Each round gives each of them a new prefix on which $M$ guesses $M(\tau)$. The $1$s that fill up the shorter come after that prefix, and do not change it. There are infinitely many rounds.`,
      ],
      evidence(seen) {
        const best = furthest(seen);
        return (
          best && {
            lights: rowsOf(best.k),
            text: `The lit rows part at place $${best.tau.length}$. On each, $M$ has since come back to ${hyp(best.guess)} at least ${plural(best.returns, 'time')}.`,
          }
        );
      },
    },
  },
  conclusion: {
    text: tex`For a good $\tau$, the guess $M(\tau)$ recurs on two different recursive functions. It computes at most one of them, so $M$ does not learn the other. In particular, no confident learner learns all recursive functions.`,
  },
};
