import { upTo } from '../../../kit/mathematics';
import { grouped, hyp, indexName, listed, numeral, plural, pointer, tex, thing } from '../../../kit/words';
import type { Argument, Moment, RunOf } from '../../../kit/words';
import type { adversary } from './adversary';

type Seen = RunOf<typeof adversary>;

const [THETA, XI, ZETA] = upTo(3).map((part) => thing.chart(0, thing.part(part)));

/** The steps of ζ since it last started afresh, up to that step. */
function climbsUpTo({ steps }: Seen, last: number) {
  const restarts = [...steps('contradict'), ...steps('follow')].map(({ step }) => step);
  const start = Math.max(0, ...restarts.filter((step) => step <= last));
  return steps('climb').filter(({ step, shared }) => start < step && step <= last && shared === undefined);
}

/** The latest of the steps up to the point, or else the first. */
const nearPoint = <Step extends Moment>(steps: readonly Step[], point: Moment): Step | undefined =>
  steps.findLast(({ step }) => step <= point.step) ?? steps[0];

export const argument: Argument<typeof adversary> = {
  setting: {
    aim: {
      text: tex`The class holds every total computable function with the values $0$ and $1$, such as $0, 1, 0, 1, \dots$ A learner $M$ reads a string of first values, and guesses a program $c$, which computes $\varphi_c$. The guess *fits* if it halts on every place of the string, with the bit that stands there.`,
    },
    demands: {
      text: tex`An [[essentially-consistent|essentially class consistent]] learner must do two things on each member. All but finitely many of its guesses must fit. And just one guess must [[recurs|recur]], a right one. Every binary string begins some member, so such an $M$ answers on all of them. We build a member on which it fails.`,
    },
    pairs: {
      text: tex`A *pair above* a string consists of two extensions of it on which $M$ makes the same guess $c$, and which have different bits at some place. Let $x$ be the first such place. The guess cannot fit both sides. But to find the side that it misses we must wait for $\varphi_c(x)$, which may never halt. And there may be no pair at all.`,
    },
    attempts: {
      text: tex`No program can tell which of these happens, so we grow three strings: ${pointer(tex`$\theta$`, THETA)}, ${pointer(tex`$\xi$`, XI)} and ${pointer(tex`$\zeta$`, ZETA)}. Each extends the one before. At each stage the first that can grow does, and those after it start afresh from there. Under each chosen bit stand the guesses that decided it. ${pointer('The lanes', thing.chart(1))} show which string grew.`,
    },
  },
  claims: {
    cases: {
      text: tex`One of the three strings grows infinitely often. The first that does grows into a member of the class.`,
      why: [
        tex`Each stage does a finite amount of searching. If $\theta$ and $\xi$ find nothing, $\zeta$ grows. So some string grows at every stage, and one of them does so infinitely often.`,
        tex`The strings before the first such one grow finitely often. So after some stage it never starts afresh, and its bits are final. A program that has this stage built in runs the construction past it, and on until the bit that is asked for appears. We need not know the stage: it is enough that the program exists.`,
      ],
      evidence({ steps, end }) {
        const [theta, xi, zeta] = [steps('contradict'), steps('follow'), steps('climb')].map(
          ({ length }) => length,
        );
        if (theta + xi + zeta === 0) return undefined;
        return {
          step: end.step,
          lights: [thing.chart(1)],
          text: tex`$\theta$ has grown ${plural(theta, 'time')}, $\xi$ ${plural(xi, 'time')} and $\zeta$ ${plural(zeta, 'time')}.`,
        };
      },
    },
    wrong: {
      text: tex`*Case 1.* If $\theta$ grows infinitely often, then infinitely many guesses of $M$ on it do not fit.`,
      why: [
        tex`Each time, $\theta$ becomes the side of a pair whose bit at $x$ is not $\varphi_c(x)$. On that string $M$ guesses $c$, which is wrong at $x$. These strings are longer and longer prefixes of the final function.`,
      ],
      evidence({ steps, point }) {
        const last = nearPoint(steps('contradict'), point);
        return (
          last && {
            step: last.step,
            lights: [`${THETA} ${thing.column(last.x)}`],
            text: tex`On the first ${plural(last.path.length, 'bit')} of $\theta$, $M$ guesses ${hyp(last.guess)}. That gives $${last.bit}$ at $${last.x}$, where $\theta$ has $${last.path.at(last.x)}$.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('contradict')[0] &&
        steps('contradict').every(
          ({ path, x, bit }, k, all) =>
            path.at(x) === 1 - bit && (k === 0 || path.prefix(all[k - 1].path.length) === all[k - 1].path),
        ),
    },
    silent: {
      text: tex`*Case 2.* If $\theta$ stops and $\xi$ grows infinitely often, then infinitely many guesses of $M$ on $\xi$ do not fit.`,
      why: [
        tex`The search above the last $\theta$ comes to every extension in time, and returns to each open computation $\varphi_c(x)$ with more and more steps. It never succeeds. So for no pair above $\theta$ is $\varphi_c(x)$ a bit.`,
        tex`$\xi$ extends $\theta$, so a pair above $\xi$ is a pair above $\theta$. Each time $\xi$ grows, it becomes one side of such a pair. On that string $M$ guesses $c$, and $\varphi_c(x)$ is undefined or no bit. So the guess does not fit, whichever side was taken.`,
      ],
      evidence({ steps, point }) {
        const grown = steps('contradict').at(-1)?.step ?? 0;
        const last = nearPoint(
          steps('follow').filter(({ step }) => step > grown),
          point,
        );
        return (
          last && {
            step: last.step,
            lights: [`${XI} ${thing.column(last.x)}`],
            text: tex`On the first ${plural(last.path.length, 'bit')} of $\xi$, $M$ guesses ${hyp(last.guess)}. At $${last.x}$ that has given ${last.value === undefined ? 'no value so far' : numeral(last.value)}.`,
          }
        );
      },
    },
    'passed-over': {
      text: tex`*Case 3.* Let $\theta$ and $\xi$ both stop. After that, at each step of $\zeta$ the child that is passed over has a smaller guess than the child that is taken. No two children that are passed over have the same guess.`,
      why: [
        tex`The search above the last $\xi$ comes to every extension in time, and $\xi$ takes any pair. So there is no pair above $\xi$: two extensions that differ at some place get different guesses.`,
        tex`The two *children* $\zeta 0$ and $\zeta 1$ differ at their last place, so one has the larger guess, and is taken. The other differs there from all later strings on the way, and so from every child that is passed over later. Hence their guesses differ too.`,
      ],
      evidence(seen) {
        const climbs = climbsUpTo(seen, seen.point.step);
        if (climbs.length < 2) return undefined;
        return {
          step: climbs.at(-1)!.step,
          lights: [`${ZETA} ${thing.row('passed over')}`],
          text: tex`Since $\zeta$ last started afresh, it has passed over the guesses ${listed(climbs.length, (k) => indexName(climbs[k].barred))}. No two are the same.`,
        };
      },
      holds(seen) {
        const climbs = climbsUpTo(seen, seen.end.step);
        const passed = new Set(climbs.map(({ barred }) => barred));
        return (
          climbs[0] && passed.size === climbs.length && climbs.every(({ taken, barred }) => barred < taken)
        );
      },
    },
    runaway: {
      text: tex`In case 3, no guess recurs on $\zeta$.`,
      uses: ['passed-over'],
      why: [
        tex`Past $\xi$, each guess of $M$ on $\zeta$ is that of a child which is taken. Each time that it is $c$, a guess below $c$ is passed over, and never the same one twice. There are only $c$ numbers below $c$. So $c$ comes at most $c$ times past $\xi$.`,
      ],
      evidence(seen) {
        const climbs = climbsUpTo(seen, seen.end.step);
        if (climbs.length < 2) return undefined;
        return {
          step: climbs.at(-1)!.step,
          lights: [`${ZETA} ${thing.row('taken')}`, thing.chart(2)],
          text: tex`The last ${grouped(climbs.length)} steps of $\zeta$ have drawn ${plural(new Set(climbs.map(({ taken }) => taken)).size, 'different guess', 'different guesses')}.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`One of $\theta$, $\xi$ and $\zeta$ grows into a computable 0/1-valued function. On $\theta$ or $\xi$, infinitely many guesses of $M$ do not fit. On $\zeta$, none recurs. In each case $M$ fails, so the class has no essentially class consistent partial learner. It does have a partial learner, by Theorem 11 applied to the graphs of the functions.`,
  },
};
