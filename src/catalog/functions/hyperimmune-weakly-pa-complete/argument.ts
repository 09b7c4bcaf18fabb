import { grouped, hyp, numeral, plural, pointer, tex, thing } from '../../../kit/words';
import type { Argument, RunOf } from '../../../kit/words';
import type { construction } from './construction';

type Seen = RunOf<typeof construction>;

/** The picks, each with the datum, the bound and the target's running time at its length. */
const picksOf = ({ steps }: Seen) => steps('pick').map((pick) => ({ ...steps('bound')[pick.x], ...pick }));

export const argument: Argument<typeof construction> = {
  setting: {
    chooser: {
      text: tex`Program $e$ computes $\varphi_e$. It *extends* the data $f[x] = f(0), \dots, f(x)$ if it halts on $0, \dots, x$ with these values. A *chooser* is given such data and a finite list of programs. It must always answer: it *picks* a listed program, or it *passes*. It may ask an [[oracle]] $A$.`,
    },
    demands: {
      text: tex`$A$ is [[weakly-PA-complete|weakly PA-complete]] if some chooser meets two demands. First, if a listed program extends the data, so does any pick. Second, if a listed program computes a total $f$, and $R$ is any infinite [[recursive]] set, then for some $x \in R$ the pick on $f[x]$ is a program for $f$.`,
    },
    oracle: {
      text: tex`A chooser that only passes fails the second demand. To wait for a program that extends the data may take for ever. So we need a time limit. $A$ is [[hyperimmune]] if it computes a total $h$ such that, for each recursive $t$, infinitely many $n$ have $h(n) > t(n)$. We replace $h(x)$ by the largest of $h(0), \dots, h(x)$, so that $h$ never falls.`,
      see: {
        entry: 'hyperimmune-weakly-pa-complete',
        preset: 'a dominated bound',
        at: { stage: 60 },
        label: 'See a time limit that is left behind',
      },
    },
    plot: {
      text: tex`The plot shows ${pointer('the limit $h(x)$', thing.curve('h'))} and ${pointer('the running time $T(x)$', thing.curve('T'))}: the most steps that the program for $f$ takes on any of $0, \dots, x$. Marks stand at the $x$ in $R$. The chooser sees neither $T$ nor $R$. ${pointer('The lanes', thing.chart(1))} show its answers.`,
    },
  },
  claims: {
    safe: {
      text: tex`The chooser always answers, and every pick extends the data. So the first demand is met.`,
      why: [
        tex`It gets $h(x)$ from the oracle, and runs finitely many programs on $x + 1$ inputs for $h(x)$ steps each. That ends. It picks a program only after seeing it give every datum.`,
      ],
      evidence(seen) {
        const pick = picksOf(seen).findLast(({ step }) => step <= seen.point.step);
        return (
          pick && {
            step: pick.step,
            lights: [thing.lane(pick.index)],
            text: `${hyp(pick.index)} has given all of $f[${pick.x}]$, within ${plural(pick.bound, 'step')} a place.`,
          }
        );
      },
      holds: (seen) =>
        picksOf(seen)[0] &&
        picksOf(seen).every(
          ({ index, x, datum, bound }) => seen.look().observer.value(index, x, bound) === datum,
        ),
    },
    crossing: {
      text: tex`Let a listed program compute a total $f$, with the running time $T$, and let $R$ be infinite and recursive. Then $h(x) > T(x)$ for infinitely many $x \in R$, and at each of these the chooser picks.`,
      why: [
        tex`The program halts on every input, so $T$ can be computed by running it and counting. Let $x_0 < x_1 < \dots$ be the members of $R$. They can be computed too, so $t(n) = T(x_n)$ is recursive. Hence $h(n) > T(x_n)$ for infinitely many $n$.`,
        tex`Now $x_n \ge n$, and $h$ never falls. So $h(x_n) \ge h(n) > T(x_n)$ for these $n$. On $f[x_n]$ the program for $f$ then gives all the data in time, and the chooser picks it or an earlier one.`,
      ],
      evidence(seen) {
        const crossings = picksOf(seen).filter(({ inR, bound, time }) => inR && bound > time);
        const last = crossings.at(-1);
        if (!last || !seen.source?.target) return undefined;
        return {
          step: last.step,
          lights: [
            thing.curve('T'),
            ...crossings.slice(-64).map(({ stage, bound }) => thing.point(stage, bound)),
          ],
          text: `$h$ has been above $T$ at ${plural(crossings.length, 'member')} of $R$. The latest is $${last.x}$, with ${plural(last.bound, 'step')} allowed and ${grouped(last.time)} needed.`,
        };
      },
      holds: ({ steps, source }) =>
        source?.target &&
        steps('pass')[0] &&
        steps('pass').every(({ x }) => steps('bound')[x].bound <= steps('bound')[x].time),
    },
    correct: {
      text: tex`From some $x$ on, every pick on $f[x]$ is a program for $f$.`,
      uses: ['safe'],
      why: [
        tex`A listed program that does not compute $f$ has a place at which it hangs or gives another value. Once the data include that place, it does not extend them, and is never picked again. The list is finite, so the data come to include such a place for each of them.`,
      ],
      evidence(seen) {
        const { steps, look } = seen;
        for (const index of new Set(steps('pick').map((pick) => pick.index))) {
          const last = steps('pick').findLast((pick) => pick.index === index)!;
          const next = steps('bound')[last.x + 1];
          const value = next && look().observer.value(index, next.x);
          if (value === undefined || value === next.datum) continue;
          return {
            step: Math.max(next.step, seen.point.step),
            lights: [thing.lane(index)],
            text: `${hyp(index)} was last picked on $f[${last.x}]$. At $${next.x}$ it gives ${numeral(value)}, and the datum is $${next.datum}$.`,
          };
        }
        return undefined;
      },
    },
  },
  conclusion: {
    text: tex`The chooser picks at infinitely many $x \in R$, and all but finitely many of these picks are programs for $f$. So the second demand is met too, and $A$ is weakly PA-complete.`,
  },
};
