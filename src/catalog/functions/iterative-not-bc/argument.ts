import { upTo } from '../../../kit/mathematics';
import { hyp, plural, pointer, tex, thing, type Argument, type Moment, type RunOf } from '../../../kit/words';
import { isRight, strings } from '../lib/reading-claims';
import type { adversary } from './adversary';
import type { learner } from './learner';

type Source = typeof learner | typeof adversary;
type Seen = RunOf<Source, { variant: string }>;

const toPoint = <Step extends Moment>({ point }: Seen, steps: readonly Step[]) =>
  steps.filter(({ step }) => step <= point.step);

export const argument: Argument<Source, Seen['values']> = {
  setting: {
    class: {
      text: tex`The class holds each [[recursive]] $f$ in which exactly one value occurs infinitely often, and that value is an index of $f$. If program $2$ computes $7, 2, 8, 2, 9, 2, \dots$, then that function is a member. The function $1, 2, 1, 2, \dots$ is not, since two values keep coming.`,
    },
    strings: strings('A learner must answer on every string that begins a member.'),
    aim: {
      text: tex`An [[iterative]] learner is given only its last guess and the new pair $\langle x, f(x)\rangle$. We show that one learns the class partially. A [[BC]] learner has another task: on each member, all but finitely many of its guesses must be correct. We show that no learner $N$ does that, by an *adversary* that writes a member on which $N$ errs again and again.`,
    },
    predictions: {
      text: tex`A guess *predicts* $p$ if its program halts with the value $p$ at the first place after the data. A prediction is easy to make wrong: write another value there. The difficulty is that a guess need not halt, so the adversary must make $N$ predict. And it must do both without letting a second value come infinitely often.`,
      see: { entry: 'iterative-not-bc', preset: 'as printed', label: 'See a second value keep coming' },
    },
    plot: {
      text: tex`The plot shows the function’s ${pointer('values', thing.curve('values'))} place by place. A value that keeps coming makes a level row of dots, as ${pointer('the function’s own index', thing.curve('own'))} should. A cross is a prediction of $N$ that was made wrong. ${pointer('The bars', thing.every('bar'))} count how often our learner has made each guess.`,
    },
  },
  claims: {
    echoes: {
      text: tex`The learner that guesses the value just read is iterative, always answers, and learns the class partially.`,
      why: [
        tex`It uses the new value alone, and not even its last guess. Its guesses are $f(0), f(1), \dots$, so a guess recurs just if that value occurs infinitely often. On a member exactly one does, and it is an index of $f$.`,
      ],
      evidence(seen) {
        const outputs = seen.source && seen.outputs();
        const reads = toPoint(seen, seen.steps('echo'));
        const [leader] = outputs?.leaders(reads.length, 1) ?? [];
        if (leader === undefined || !isRight(seen, leader)) return undefined;
        return {
          lights: [thing.index(leader), thing.bar(leader)],
          text: `The most frequent guess is ${hyp(leader)}, with ${reads.filter(({ guess }) => guess === leader).length} of ${reads.length}. It agrees with the target wherever that has been checked.`,
        };
      },
      holds: ({ source, steps }) => source && steps('echo').every(({ guess, datum }) => guess === datum),
    },
    bait: {
      text: tex`From any string $\sigma$ one can compute a number $b$, above all its values, with $\varphi_b = \sigma b^\infty$. This function is a member.`,
      uses: ['own-indices'],
      why: [
        tex`Take the construction that, told a number $b$, writes $\sigma$ and then $b$ for ever. By the lemma we can compute an index $b$ of what it writes, above all values of $\sigma$. In $\sigma b^\infty$ only $b$ occurs infinitely often, and it is an index of that function.`,
      ],
      holds: ({ steps, look }) =>
        steps('search')[0] &&
        steps('search')
          .slice(0, 12)
          .every(({ b, start }) => look().observer.value(b, start + 5) === b),
    },
    'search-ends': {
      text: tex`If $N$ is a BC learner of the class, then every search for a prediction ends.`,
      uses: ['bait'],
      why: [
        tex`Write $b^n$ for $n$ copies of $b$. Each $\sigma b^n$ begins the member $\varphi_b$, so $N$ answers on it. For all large $n$ that guess computes $\varphi_b$, and so it halts at the next place.`,
        tex`The search takes in one more $n$ at each stage, and gives all its computations more steps. So it finds one that halts.`,
      ],
      evidence(seen) {
        const found = toPoint(seen, seen.steps('predicted')).at(-1);
        if (!found) return undefined;
        const { b, start } = seen.steps('search').findLast(({ step }) => step < found.step)!;
        const { n, guess, p, x } = found;
        return {
          lights: [...upTo(Math.min(n, 64)).map((k) => thing.point(start + k, b)), thing.point(x, p)],
          text: `In the latest search to end, $b = ${b}$. After ${plural(n, 'copy', 'copies')} of it, the guess ${hyp(guess)} predicts $${p}$ at place $${x}$.`,
        };
      },
    },
    member: {
      text: tex`If every search ends, the adversary’s function $\varphi_e$ is a member.`,
      uses: ['own-indices', 'bait'],
      why: [
        tex`By the lemma the adversary knows an index $e$ of what it writes. Each search that ends is followed by a *round* of writing: some copies of $b$, one value against the prediction, and $e$. So $\varphi_e$ is total, and $e$ occurs infinitely often in it.`,
        tex`The other values of a round are larger than all values of earlier rounds. So each number but $e$ is written in at most one round, and occurs finitely often.`,
      ],
      evidence(seen) {
        const last = toPoint(seen, seen.steps('sign')).at(-1);
        if (!last || seen.values.variant !== 'repaired') return undefined;
        return {
          lights: [thing.curve('own'), thing.bar(last.e)],
          text: `The value $e = ${last.e}$ has come ${plural(last.times, 'time')}. No other value has come in two rounds.`,
        };
      },
      holds({ steps, values }) {
        if (values.variant !== 'repaired' || steps('contradict').length === 0) return undefined;
        const written = [
          steps('start')[0].e,
          ...steps('contradict').flatMap(({ step, value }) => [
            steps('echo').findLast((echo) => echo.step < step)!.datum,
            value,
          ]),
        ];
        return written.every((value, k) => k === 0 || value > written[k - 1]);
      },
    },
    errs: {
      text: tex`If every search ends, $N$ makes infinitely many wrong guesses on $\varphi_e$.`,
      why: [
        tex`In each round the string $\sigma b^n$ becomes a beginning of $\varphi_e$, so $N$ really makes the guess $N(\sigma b^n)$ on $\varphi_e$. That guess gives $p$ at the next place, where $\varphi_e$ gets a larger value. So it is wrong. Each round does this at a later place.`,
      ],
      evidence(seen) {
        const errors = toPoint(seen, seen.steps('contradict'));
        const last = errors.at(-1);
        return (
          last && {
            lights: errors
              .slice(-64)
              .flatMap(({ x, p, value }) => [thing.point(x, p), thing.point(x, value)]),
            text: tex`${plural(errors.length, 'prediction has', 'predictions have')} been made wrong. The latest was $${last.p}$, and $\varphi_e(${last.x}) = ${last.value}$.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('contradict')[0] &&
        steps('contradict').every(
          ({ x, value }, k) => x === steps('predicted')[k].x && value > steps('predicted')[k].p,
        ),
    },
  },
  conclusion: {
    text: tex`If $N$ were a BC learner of the class, every search would end. Then $\varphi_e$ would be a member on which $N$ is wrong infinitely often: a contradiction. So the class is not BC-learnable, although a learner without any memory learns it partially.`,
  },
};
