import type { Term } from '../../../kit/mathematics';
import { indexName, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { isRight } from '../lib/reading-claims';
import type { learner } from './learner';

type Seen = RunOf<typeof learner, { shelf: Term[] }>;

const patchesToPoint = ({ steps, point }: Seen) => steps('patch').filter(({ step }) => step <= point.step);

export const argument: Argument<typeof learner, Seen['values']> = {
  setting: {
    class: {
      text: tex`A [[recursive]] function $g$ is [[self-describing]] if its first value is a program for it: $g = \varphi_{g(0)}$. If program $0$ gives only zeros, then $0, 0, 0, \dots$ is self-describing and $0, 1, 1, \dots$ is not. These are easy to learn from their first value. But an [[incomplete-text|incomplete text]] lists the pairs $\langle x, g(x)\rangle$, with pauses, and may leave out finitely many.`,
    },
    given: {
      text: tex`We are given a learner $M$, a program that may ask an [[oracle]] and that guesses an index after each item. On every incomplete text for a self-describing function it does two things. Each guess *fits*: it gives $y$ at $x$ for each pair $\langle x, y\rangle$ seen. And exactly one guess [[recurs]], that is, comes infinitely often. That guess agrees with all pairs of the text.`,
    },
    aim: {
      text: tex`From $M$ we make a learner with the same oracle that reads $f(0), f(1), \dots$ in order. Its guesses are to fit the data on *every* sequence. On every recursive $f$, exactly one is to recur, and to compute $f$. Simply passing $f$ to $M$ would not do, since $M$ promises nothing unless $f$ describes itself. So we hide $f(0)$.`,
    },
    rows: {
      text: tex`The table shows ${pointer('the data', thing.row('data'))} and ${pointer('what $M$ is shown', thing.row('shown'))}, with a pause for $f(0)$. A *twin* of $f$ is a self-describing function that agrees with $f$ at all places but $0$. Under ${pointer('the twin', thing.row('twin'))} come ${pointer('the guess of $M$', thing.row('guess'))} and ${pointer('our output', thing.row('output'))}. That is the guess *patched*: it gives $f(0)$ at $0$, and runs the guess elsewhere.`,
    },
  },
  claims: {
    'has-twin': {
      text: tex`Every recursive function has a twin.`,
      uses: ['own-indices'],
      why: [
        tex`Take the construction that, told a number $e$, writes $e$ at place $0$ and $f(x)$ at each other place $x$. It is a program, since $f$ is recursive. By the lemma, $e$ can be an index of what it writes. Then $\varphi_e$ is total, opens with $e$, and agrees with $f$ after that.`,
      ],
      evidence({ source, values, steps }) {
        const [first] = steps('pass');
        if (!source?.target || !first) return undefined;
        return {
          lights: [thing.row('data'), thing.row('twin')],
          text: `The twin has the index ${indexName(values.shelf.length)}, and so opens with $${values.shelf.length}$. The data open with $${first.datum}$.`,
        };
      },
      holds({ source, values, steps, look }) {
        const e = values.shelf.length;
        const { observer } = look();
        return (
          source?.target &&
          steps('pass')
            .slice(0, 12)
            .every(({ n, datum }) => (observer.value(e, n) ?? datum) === (n === 0 ? e : datum))
        );
      },
    },
    fits: {
      text: tex`On every sequence, recursive or not, each output fits the data.`,
      uses: ['has-twin'],
      why: [
        tex`Let the data be $f(0), \dots, f(n)$. Followed by zeros they make a recursive function, which has a twin. What $M$ has been shown begins an incomplete text for that twin, one that leaves out only place $0$.`,
        tex`So the guess of $M$ gives $f(x)$ at the places $1, \dots, n$. The patch keeps these values, and gives $f(0)$ at $0$.`,
      ],
      evidence({ steps }) {
        const [blame] = steps('blame');
        return (
          blame && {
            step: blame.step,
            lights: [thing.column(blame.x)],
            text: tex`The output is wrong at place $${blame.x}$. So this $M$ does not meet the hypothesis: it fails to fit pairs of the self-describing $\varphi_{${blame.e}}$.`,
          }
        );
      },
    },
    'same-pattern': {
      text: tex`Along one sequence, two outputs are equal just if the guesses of $M$ behind them are.`,
      why: [
        tex`The output is computed from the guess and $f(0)$, and $f(0)$ does not change. So equal guesses give equal outputs. The patched program holds the guess as a constant, and with [[pad|padding]] different guesses give different indices.`,
      ],
      evidence(seen) {
        const patches = patchesToPoint(seen);
        if (patches.length < 2) return undefined;
        const count = (key: 'guess' | 'index') => new Set(patches.map((each) => each[key])).size;
        return {
          lights: [thing.chart(1)],
          text: `In ${plural(patches.length, 'stage')}, $M$ has used ${plural(count('guess'), 'index', 'different indices')}, and the new learner ${count('index')}.`,
        };
      },
      holds({ steps }) {
        const patches = steps('patch');
        const sizes = [
          patches.map(({ guess }) => guess),
          patches.map(({ index }) => index),
          patches.map(({ guess, index }) => `${guess} ${index}`),
        ].map((list) => new Set<unknown>(list).size);
        return patches[1] && new Set(sizes).size === 1;
      },
    },
    learns: {
      text: tex`On a recursive $f$, exactly one output recurs, and it computes $f$.`,
      uses: ['has-twin', 'same-pattern'],
      why: [
        tex`All that $M$ is shown, a pause and then the pairs $\langle x, f(x)\rangle$ for $x \ge 1$, is an incomplete text for a twin of $f$. So exactly one guess of $M$ recurs, and it gives $f(x)$ at every $x \ge 1$.`,
        tex`The outputs repeat just as the guesses do. So the patch of that guess is the one output that recurs. It gives $f(0)$ at $0$ as well, and so computes $f$.`,
      ],
      evidence(seen) {
        const patches = patchesToPoint(seen);
        const last = patches.at(-1);
        if (!last || !isRight(seen, last.index)) return undefined;
        const times = patches.filter(({ guess }) => guess === last.guess).length;
        return {
          lights: ['data', 'guess', 'output'].map(thing.row),
          text: `$M$ has guessed ${indexName(last.guess)} ${plural(times, 'time')}. Its patch ${indexName(last.index)} agrees with the target wherever that has been checked.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`The new learner only runs $M$ and patches its guesses, so it needs no oracle but that of $M$. It fits the data on every sequence, and learns every recursive function partially. So that oracle lets all of [[REC]] be consistently partially learnt.`,
  },
};
