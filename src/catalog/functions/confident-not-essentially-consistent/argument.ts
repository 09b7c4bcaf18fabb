import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { adversary } from './adversary';
import type { onBuiltText } from './learners';

type Source = typeof adversary | typeof onBuiltText;
type Seen = RunOf<Source>;

/** The steps of the latest branch. */
function lastBranch({ steps }: Seen) {
  const k = steps('found').length;
  return steps('branch').filter((step) => step.k === k);
}

export const argument: Argument<Source> = {
  setting: {
    criteria: {
      text: tex`A learner reads a string of first values of $f$, and guesses a program $d$, which computes $\varphi_d$. It learns $f$ *partially* if just one guess [[recurs]], a right one. It learns $f$ [[Ex|explanatorily]] if it settles on one right guess. It is [[confident]] if just one guess recurs on every sequence of values whatever.`,
    },
    fitting: {
      text: tex`A guess *fits* a string if it halts on all its places with the values that stand there. An [[essentially-consistent|essentially class consistent]] learner answers on every string and learns each member partially, with all but finitely many guesses fitting. A guess can miss by a *wrong value*, which a search can find, or by a *hole*, where it never halts.`,
    },
    trunk: {
      text: tex`Read each program $e$ as a learner $N$. Against it we build strings $\sigma_0, \sigma_1, \dots$, each longer than the last and extending it, for as long as we can catch $N$ with a wrong value. Their union is the *trunk*, with the program $g(e)$. In case $\sigma_k$ is the last, we also continue it by a *branch*, with the program $h(e, k)$. All begin with the value $e$.`,
    },
    class: {
      text: tex`The class $C_1$ holds the infinite trunks, for all $e$. The class $C_2$ holds branch $k$ for every $e$ and $k$ such that $N$ answers on all strings and its trunk stops at $\sigma_k$. So each $N$ that answers on all strings gives one member of $C_1 \cup C_2$. A finite trunk is no member, and nor is a branch that the trunk has left behind.`,
    },
    tree: {
      text: tex`${pointer('The tree', thing.every('node'))} shows the trunk, with a ring at the end of each $\sigma_k$, and the branches. At place $x$ a branch tries the values $0, 1, \dots$ in turn. The guess for a value is that of $N$ on the branch so far, followed by this value. The branch takes the first value whose guess ${pointer('escapes', thing.lane('escape'))}, by being larger than $x$, or ${pointer('collides', thing.lane('collision'))}, by being the guess for a smaller value too.`,
      evidence: ({ steps }) => steps('start')[0] && {},
    },
  },
  claims: {
    total: {
      text: tex`If $N$ answers on all strings and its trunk stops at $\sigma_k$, then branch $k$ is a total computable function.`,
      why: [
        tex`At place $x$, only the $x + 1$ guesses $0, \dots, x$ do not escape. So among the first $x + 2$ values, one has a guess that escapes, or two have the same guess. Thus every place gets a value, and the branch is never left behind.`,
      ],
      evidence({ steps, point }) {
        const last = steps('branch').findLast(({ step }) => step <= point.step);
        if (!last) return undefined;
        const { text, guess, rival, branch, step } = last;
        return {
          step,
          lights: [thing.chart(0, thing.index(branch))],
          text: `Place $${text.length - 1}$ of branch $${last.k}$ took ${plural(text.last + 1, 'try', 'tries')}, of at most $${text.length + 1}$. The guess ${hyp(guess)} ${rival === undefined ? 'escapes' : 'collides'}.`,
        };
      },
      holds: ({ steps }) =>
        steps('branch')[0] &&
        steps('branch').every(
          ({ text, guess, rival }) =>
            text.last <= text.length && guess >= text.length === (rival === undefined),
        ),
    },
    'on-the-trunk': {
      text: tex`If the trunk is infinite, it is in $C_1$, and infinitely many guesses of $N$ on it do not fit.`,
      why: [
        tex`To compute the trunk at $x$, run the construction until some $\sigma_k$ reaches that place. Each of $\sigma_1, \sigma_2, \dots$ is a prefix of the trunk, and was chosen because the guess of $N$ on it gives a wrong value.`,
      ],
      evidence({ steps, point }) {
        const found = steps('found').filter(({ step }) => step <= point.step);
        const last = found.at(-1);
        return (
          last && {
            step: last.step,
            lights: [thing.chart(0, thing.index(steps('start')[0].trunk)), thing.lane('wrong')],
            text: tex`$N$ has been caught ${plural(found.length, 'time')}. On $\sigma_{${last.k}}$ it guesses ${hyp(last.guess)}, which gives another value than $${last.input.at(last.x)}$ at place $${last.x}$.`,
          }
        );
      },
      holds: ({ steps, look }) =>
        steps('found')[0] &&
        steps('found').every(
          ({ input, guess, x }) =>
            ![undefined, input.at(x)].some((value) => value === look().observer.value(guess, x, 10_000_000)),
        ),
    },
    holes: {
      text: tex`If $N$ answers on all strings and the trunk stops at $\sigma_k$, then a guess that collides at place $x$ of branch $k$ has a hole at $x$.`,
      why: [
        tex`The search comes to every proper extension of $\sigma_k$ in time, and gives its guess more and more steps on every place. It never succeeds. So on no such extension does the guess of $N$ give a wrong value.`,
        tex`In a collision, $N$ makes one guess $d$ on two such extensions, with different values $a$ and $b$ at place $x$. If $\varphi_d(x)$ halted, it would differ from $a$ or from $b$, and be a wrong value on that string. So it does not halt.`,
      ],
      evidence(seen) {
        const isSilent = (guess: number, x: number) => seen.look().observer.value(guess, x) === undefined;
        const collisions = lastBranch(seen).filter(({ rival }) => rival !== undefined);
        const last = collisions.findLast(({ step }) => step <= seen.point.step);
        if (!last || !isSilent(last.guess, last.text.length - 1)) return undefined;
        return {
          step: last.step,
          lights: [thing.chart(0, thing.index(last.branch)), thing.lane('collision')],
          text: `$N$ says ${hyp(last.guess)} whether place $${last.text.length - 1}$ holds $${last.rival}$ or $${last.text.last}$. That program has given no value there.`,
        };
      },
    },
    'on-the-branch': {
      text: tex`In that case branch $k$ is in $C_2$, and $N$ does not learn it partially.`,
      uses: ['total', 'holes'],
      why: [
        tex`If no guess recurs on the branch, $N$ fails. So let $d$ recur. Then $N$ guesses $d$ on reading some place $x \ge d$ past $\sigma_k$. There $d$ does not escape, so it collides, and $\varphi_d$ has a hole at $x$. The branch is total, so $d$ is not a program for it.`,
      ],
      evidence(seen) {
        const places = lastBranch(seen);
        const last = places.at(-1);
        if (!last || 2 * places.length < seen.steps('branch').length) return undefined;
        const collisions = places.filter(({ rival }) => rival !== undefined).length;
        return {
          step: last.step,
          lights: [thing.lane('escape'), thing.lane('collision')],
          text: `Branch $${last.k}$ has had ${plural(places.length - collisions, 'escape')} and ${plural(collisions, 'collision')}. No guess can escape for ever.`,
        };
      },
    },
    explanatory: {
      text: tex`$C_1$ and $C_2$ are each explanatorily learnable, and so each has an essentially class consistent partial learner.`,
      why: [
        tex`A member $f$ was built against program $e = f(0)$, and $g(e)$ and $h(e, k)$ can be computed from $e$ and $k$. For $C_1$, always guess $g(e)$.`,
        tex`For $C_2$, run one more stage of the construction against $e$ for each datum, and guess $h(e, k)$ for the latest $\sigma_k$. A stage gives $N$ only finitely many steps, so this always answers. On a member of $C_2$ the trunk stops, and the guess settles on the last branch, which is $f$.`,
        tex`A learner that settles on a program for $f$ has just that guess recurring, and from then on every guess fits.`,
      ],
      evidence({ steps, point }) {
        const last = steps('explain').findLast(({ step }) => step <= point.step);
        return (
          last && {
            step: last.step,
            lights: [thing.lane(last.trunk), thing.lane(last.branch)],
            text: `The learner of $C_1$ has only ever said ${hyp(last.trunk)}. That of $C_2$ now says ${hyp(last.branch)}.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('explain')[0] && new Set(steps('explain').map(({ trunk }) => trunk)).size === 1,
    },
    confident: {
      text: tex`$C_1 \cup C_2$ is confidently partially learnable.`,
      uses: ['explanatory'],
      why: [
        tex`Run the construction against $e = f(0)$ in the same way. Guess $g(e)$ when the trunk has just grown, and otherwise the latest $h(e, k)$. By [[pad|padding]] we may take all these programs to be different numbers. The guesses depend on $e$ alone, so there are only two cases, on any sequence of values.`,
        tex`If the trunk grows infinitely often, $g(e)$ recurs, and each $h(e, k)$ is dropped for good when $\sigma_{k+1}$ comes. If it stops at $\sigma_k$, almost all guesses are $h(e, k)$. Either way just one guess recurs. If $f$ is a member, it is the trunk in the first case and branch $k$ in the second, so that guess is right.`,
      ],
      evidence({ steps, point }) {
        const guesses = steps('learn').filter(({ step }) => step <= point.step);
        const [first, last] = [guesses[0], guesses.findLast(({ grown }) => !grown)];
        if (!last) return undefined;
        const timesOf = (index: number) =>
          plural(guesses.filter(({ guess }) => guess === index).length, 'time');
        return {
          lights: [thing.index(first.guess), thing.index(last.guess)],
          text: `The confident learner has named the trunk, ${hyp(first.guess)}, ${timesOf(first.guess)}. The branch that it named last is ${hyp(last.guess)}, ${timesOf(last.guess)}.`,
        };
      },
      holds({ steps }) {
        const fresh = steps('learn').filter(({ grown }, n, all) => !grown && all[n - 1].grown);
        return fresh[0] && new Set(fresh.map(({ guess }) => guess)).size === fresh.length;
      },
    },
  },
  conclusion: {
    text: tex`Every learner that always answers fails on its own trunk or on its last branch. So $C_1 \cup C_2$ has a confident partial learner, and no essentially class consistent one: that is Theorem 54. Each of $C_1$ and $C_2$ has one, so that criterion is not closed under union: that is Theorem 55.`,
  },
};
