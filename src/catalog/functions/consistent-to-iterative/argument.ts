import { grouped, hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { construction } from './construction';

type Seen = RunOf<typeof construction>;

const STAIRS = thing.chart(0);

/** The calls of N before the first whose last guess does not give back the data. */
function faithfulCalls({ steps }: Seen) {
  const slip = steps('unpack').find(({ wrong }) => wrong > 0);
  return steps('ask').filter(({ step }) => step < (slip?.step ?? Infinity));
}

export const argument: Argument<typeof construction> = {
  setting: {
    learner: {
      text: tex`A learner reads the values of a function $f$, and after $f[n] = f(0), \dots, f(n)$ it guesses a program $k$, which computes $\varphi_k$. It learns $f$ *partially* if just one guess [[recurs]], that is, comes infinitely often, and that is a program for $f$.`,
    },
    consistency: {
      text: tex`A guess $k$ *fits* $f[n]$ if $\varphi_k(x)$ halts with the value $f(x)$ for every $x \le n$. A table of the data fits; a program that hangs on one of these places does not. A learner is [[consistent]] if all its guesses fit, on any data. It is [[class-consistent|class consistent]] if they do on the members of its class.`,
    },
    iterative: {
      text: tex`An [[iterative]] learner is given only its last guess and the new pair $\langle n, f(n)\rangle$. It need not halt on inputs that never arise. We turn a consistent learner $M$ into an iterative one, $N$. It cannot hide the data in [[pad|padded]] guesses: then each guess would be new, and none would recur.`,
    },
    stairs: {
      text: tex`Each ${pointer('row', thing.chart(0, thing.every('row')))} is one call of $N$. On the left is its last guess. The tinted cells are the values that it gets by running that guess, and the dark cell is the new datum. Its output, on the right, opens the next row. ${pointer('The lanes', thing.chart(1))} compare it with $M$, which sees all the data.`,
      evidence: ({ steps }) => steps('ask')[0] && {},
    },
  },
  claims: {
    same: {
      text: tex`If every guess of $M$ on $f$ fits, then for each $n$, $N$ halts on $\langle n, f(n)\rangle$ with the guess that $M$ makes on $f[n]$.`,
      why: [
        tex`Use induction on $n$. For $n = 0$ there is nothing to recall, and $N$ asks $M$ about $f(0)$ alone.`,
        tex`For $n > 0$, the last guess $k$ of $N$ is that of $M$ on $f[n - 1]$, so it fits those data. Hence $\varphi_k(0), \dots, \varphi_k(n - 1)$ all halt, with the values $f(0), \dots, f(n - 1)$. The new pair tells $N$ both where to stop and what to append. So it asks $M$ about $f[n]$.`,
      ],
      evidence(seen) {
        const call = faithfulCalls(seen).findLast(({ step }) => step <= seen.point.step);
        const given = seen.steps('given').find(({ n }) => n === call?.n);
        if (!call || !given || call.n === 0) return undefined;
        return {
          step: call.step,
          lights: [`${STAIRS} ${thing.row(call.n)}`],
          text: `${hyp(given.last)} gives back the ${plural(call.n, 'earlier value')}. With $f(${call.n}) = ${given.datum}$ added, $N$ outputs ${hyp(call.ours)}, as $M$ does.`,
        };
      },
      holds: (seen) =>
        faithfulCalls(seen)[0] && faithfulCalls(seen).every(({ ours, theirs }) => ours === theirs),
    },
    learns: {
      text: tex`If $M$ learns a class consistently, then so does $N$.`,
      uses: ['same'],
      why: [
        tex`The guesses of $M$ fit on every sequence of values. So on every sequence, $N$ makes the same guesses in the same order. They all fit, and on a member of the class the same one index recurs, which is right.`,
      ],
      evidence(seen) {
        const calls = faithfulCalls(seen);
        if (calls.length < 2 || calls.length < seen.steps('given').length - 1) return undefined;
        if (seen.steps('unpack').some(({ wrong, read, n }) => wrong > 0 || read < n)) return undefined;
        return {
          step: calls.at(-1)!.step,
          lights: [thing.chart(1)],
          text: `All ${grouped(calls.length)} guesses of $N$ have been those of $M$.`,
        };
      },
    },
    'on-the-class': {
      text: tex`If $M$ is only class consistent, $N$ still learns the class, and is class consistent. This goes beyond the theorem in the thesis.`,
      uses: ['same'],
      why: [
        tex`The first claim needs the guesses to fit only on the one function $f$ that is read. So on each member of the class, $N$ makes the guesses of $M$. Elsewhere it may hang or go astray, and nothing is asked of it there.`,
      ],
    },
  },
  conclusion: {
    text: tex`A guess that fits is a complete record of the data, so a consistent learner loses nothing by being iterative. The induction needs *every* guess to fit. After a single one that does not, $N$ may hang, or take a false value for a datum.`,
    see: {
      entry: 'consistent-to-iterative',
      preset: 'a false memory',
      at: { stage: 10 },
      label: 'See one wrong guess spoil it',
    },
  },
};
