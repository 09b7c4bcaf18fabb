import { grouped, pointer, tex, thing, type Argument } from '../../../kit/words';
import { isStuck, keepsEnding, NEED_ONLY_EXIST } from '../lib/duels/passages';
import { contains, GUESSES, nearPoint, numbers, untilPoint, WEAKLY } from '../lib/passages';
import type { adversary } from './adversary';

export const argument: Argument<typeof adversary> = {
  setting: {
    guesses: GUESSES,
    weakly: WEAKLY,
    aim: {
      text: tex`The class holds $\mathbb N$, and $\{0, \dots, m\}$ for every $m$. So $\{0, 1, 2\}$ is a member, and $\{0, 2\}$ is not. We show that no learner weakly approximates all its members. The obvious learner guesses just the data. Its columns clear, but only one after another, so it has no witness set on $\mathbb N$.`,
      see: {
        entry: 'initial-segments-not-weak-approx',
        preset: 'just the data',
        label: 'Guessing just the data',
      },
    },
    plan: {
      text: tex`Take any learner $M$. An adversary writes a text $T$, with the datum $T(n)$ at stage $n$. It starts at $0$, and at each stage it either stays or climbs by one. ${NEED_ONLY_EXIST}`,
    },
    picture: {
      text: tex`${pointer('The staircase', thing.curve(0))} is the text. ${pointer('The mark above it', thing.every('point'))} shows what the guess of that stage says of the next number: a ring if it contains it, and a cross if it omits it. ${pointer('The table', thing.chart(1))} compares each guess with $\mathbb N$, with ✕ for each number omitted.`,
    },
  },
  claims: {
    stalls: {
      text: tex`If $T$ stays at some $m$ for ever, $M$ fails on $\{0, \dots, m\}$.`,
      why: [
        tex`$T$ starts at $0$ and climbs by one at a time, so it is a text for $\{0, \dots, m\}$. It stays only when the guess contains $m + 1$. So almost all guesses are wrong at $m + 1$, and that column never clears.`,
      ],
      evidence(seen) {
        const last = seen.steps('stay').at(-1);
        if (last?.step !== seen.end.step || !isStuck(seen)) return undefined;
        const stays = seen.steps('stay').filter(({ m }) => m === last.m);
        return {
          step: last.step,
          lights: [thing.curve(0), ...stays.slice(-200).map(({ n, m }) => thing.point(n, m + 1))],
          text: `The text has stayed at $${last.m}$ since stage ${stays[0].n}, and all ${grouped(stays.length)} guesses since then contain $${last.m + 1}$.`,
        };
      },
      holds: (seen) =>
        seen.steps('stay')[0] &&
        seen.steps('stay').every(({ guess, m }) => contains(seen, guess, m + 1) !== false),
    },
    rises: {
      text: tex`Otherwise $T$ is a text for $\mathbb N$, and each $m > 0$ is omitted by the guess of some stage $n \ge m - 1$.`,
      why: [
        tex`$T$ climbs infinitely often, by one each time, so it shows every number. Let $n$ be the stage after which it climbs to $m$. It climbs because the guess of stage $n$ omits $m$. And it needs at least $m - 1$ stages to get from $T(0) = 0$ to $T(n) = m - 1$, so $n \ge m - 1$.`,
      ],
      evidence(seen) {
        const climb = nearPoint(seen, seen.steps('climb'));
        if (!climb || !keepsEnding(seen)) return undefined;
        return {
          step: climb.step,
          lights: [thing.curve(0), thing.point(climb.n, climb.m + 1)],
          text: `The guess of stage ${climb.n} omits $${climb.m + 1}$, so the text climbs to that number next.`,
        };
      },
      holds: ({ steps }) => steps('climb')[0] && steps('climb').every(({ n, m }, r) => m === r && n >= m),
    },
    none: {
      text: tex`In that case $M$ has no witness set on $T$.`,
      uses: ['rises'],
      why: [
        tex`Take any infinite set $V$ and any stage $s$. Then $V$ has a member $m > s$. It is omitted at a stage $n \ge m - 1 \ge s$, and that is an error, since the target is $\mathbb N$. So the guesses from stage $s$ on are not all right on $V$.`,
      ],
      evidence(seen) {
        const climbs = untilPoint(seen, seen.steps('climb'));
        const later = climbs.slice(-4);
        if (later.length < 2 || !keepsEnding(seen)) return undefined;
        return {
          step: later.at(-1)!.step,
          lights: later.map(({ n, m }) => thing.chart(1, thing.cell(n, m + 1))),
          text: `From stage ${later[0].n} on, the columns ${numbers(later.map(({ m }) => m + 1))} have each had an error, one after another.`,
        };
      },
    },
    finitely: {
      text: tex`Yet the class has a [[FinApprox|finitely approximate]] learner: one for which every column clears.`,
      why: [
        tex`Guess just the data so far. A non-member is in no guess. A member is shown at some stage, and is in every guess from then on. So it is only the witness set that cannot be had.`,
      ],
      see: {
        entry: 'initial-segments-not-weak-approx',
        preset: 'just the data',
        label: 'Guessing just the data',
      },
    },
  },
  conclusion: {
    text: tex`Either $T$ stalls, and a column never clears on a text for some $\{0, \dots, m\}$. Or it climbs for ever, and there is no witness set on a text for $\mathbb N$. So no learner weakly approximates the class.`,
  },
};
