import { OPPONENT } from '../../../kit/mathematics';
import { assess } from '../../../kit/verdicts';
import { hyp, numeral, plural, pointer, tex, thing, type Argument, type Thing } from '../../../kit/words';
import { outputsUntil, until } from '../lib/at-point';
import type { learner } from './learner';

const inTable = (inner: Thing) => thing.chart(0, inner);
const lanesOf = (learner: 0 | 1) => thing.chart(1, thing.part(learner));

export const argument: Argument<typeof learner> = {
  setting: {
    aim: {
      text: tex`A learner reads $f(0), f(1), \dots$ and guesses a program after each value; $\varphi_e$ is the function that program $e$ computes. Let $M$ be [[Vac|vacillatory]]: on each $f$ in its class it makes finitely many different guesses, and from some point on all are correct. We build an [[Ex|explanatory]] learner $N$, which from some point on repeats *one* correct guess.`,
    },
    obstacle: {
      text: tex`Why not pick one of the guesses? A guess can be wrong in two ways. It may halt with a wrong value, and that shows in the end. Or it may be *silent*, that is, never halt, at some place. No amount of waiting tells a silent program from a slow one. So $N$ will not pick: it will run several guesses at once.`,
    },
    mixture: {
      text: tex`The *mix* of a finite set $S$ of programs runs them all side by side on its input, and gives the first answer that comes. Its index is computed from the set $S$ alone, so the same set always has the same index.`,
    },
    picture: {
      text: tex`Under ${pointer('the values of $f$', inTable(thing.row(0)))}, each row is a guess of $M$, with the answers that it has given so far. The lanes show when ${pointer('$M$', lanesOf(0))} and ${pointer('$N$', lanesOf(1))} output each index. From here on, $f$ is in the class of $M$, and $S$ is the set of guesses made and not struck out.`,
    },
  },
  claims: {
    struck: {
      text: tex`A guess of $M$ is struck out, sooner or later, just if it halts somewhere with a value other than that of $f$.`,
      why: [
        tex`A guess is struck out only when such a value has been seen. Conversely, let $\varphi_e(x)$ halt with a value other than $f(x)$. At a late enough stage $f(x)$ has been read, and the time allowed is enough for that computation. Then $e$ is struck out, and it never comes back.`,
      ],
      evidence({ steps, point }) {
        const strike = until(point, steps('strike')).at(-1);
        if (!strike) return undefined;
        const { e, x, value, step, stage } = strike;
        const guesses = steps('collect').filter(({ isNew }) => isNew);
        const place = guesses.findIndex(({ guess }) => guess === e);
        return {
          step,
          lights: [inTable(thing.row(0)), inTable(thing.row(place + 1))],
          text: `${hyp(e)} was first guessed at stage ${guesses[place].stage}. Its wrong value ${numeral(value)} at $${x}$ shows ${stage === guesses[place].stage ? 'at once' : 'only now'}.`,
        };
      },
      holds: ({ steps }) =>
        steps('strike')[0] && steps('strike').every(({ x, value }) => value !== steps('collect')[x].datum),
    },
    settles: {
      text: tex`From some stage on $S$ does not change, and so $N$ repeats one index.`,
      uses: ['struck'],
      why: [
        tex`$M$ makes finitely many different guesses. Each enters $S$ once, and leaves it at most once. So $S$ changes finitely often, and the output of $N$ depends on $S$ alone.`,
      ],
      evidence({ steps, point, outputs }) {
        const change = until(point, steps('mix')).findLast(({ index, last }) => index !== last);
        if (!change) return undefined;
        const different = new Set(outputsUntil(point, outputs(OPPONENT))).size;
        return {
          lights: [thing.chart(1, thing.part(1, thing.index(change.index)))],
          text: `$M$ has made ${plural(different, 'different guess', 'different guesses')}, and $S$ holds ${change.size}. The output of $N$ last changed at stage ${change.stage}.`,
        };
      },
      holds({ steps }) {
        const events = [...steps('strike'), ...steps('collect').filter(({ isNew }) => isNew)];
        const stages = new Set(events.map(({ stage }) => stage));
        return (
          steps('mix')[0] &&
          steps('mix').every(({ index, last, stage }) => index === last || stages.has(stage))
        );
      },
    },
    right: {
      text: tex`The mix of the final $S$ computes $f$.`,
      uses: ['struck', 'settles'],
      why: [
        tex`Take any $x$. Some guess of $M$ is correct, and that one is never struck out. It halts at $x$, so the mix gets an answer.`,
        tex`The first answer may come from another member of the final $S$. But that member is never struck out either, so wherever it halts it agrees with $f$. Hence the answer is $f(x)$.`,
      ],
      evidence({ steps, point, source, look }) {
        const mix = until(point, steps('mix')).at(-1);
        if (!mix || !source?.target) return undefined;
        const { is, words } = assess(look(point.step), source, mix.index);
        if (is !== 'right') return undefined;
        const out = new Set(until(point, steps('strike')).map(({ e }) => e));
        const guesses = until(point, steps('collect')).filter(({ isNew }) => isNew);
        return {
          lights: guesses.flatMap(({ guess }, k) => (out.has(guess) ? [] : inTable(thing.row(k + 1)))),
          text: `$N$ outputs ${hyp(mix.index)}, which ${words}.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`On each $f$ that $M$ learns vacillatorily, $N$ settles on one index of $f$. The proof needs data that expose every wrong answer. A [[text]] for a set, which only lists its members, does not: it never says that a number is *not* a member.`,
  },
};
