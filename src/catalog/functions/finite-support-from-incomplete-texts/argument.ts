import { PAUSE, PeriodicSequence } from '../../../kit/mathematics';
import { hyp, indexName, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { targetOf, type IncompleteText } from '../lib/incomplete-texts';
import type { learner } from './learner';

type Seen = RunOf<typeof learner, IncompleteText>;

/** The steps that read a pair or a pause, in order. */
const readsOf = ({ steps }: Seen) => [...steps('nonzero'), ...steps('same')].sort((a, b) => a.step - b.step);

const readsToPoint = (seen: Seen) => readsOf(seen).filter(({ step }) => step <= seen.point.step);

export const argument: Argument<typeof learner, IncompleteText> = {
  setting: {
    class: {
      text: tex`A function has [[finite-support|finite support]] if it is $0$ at all but finitely many places. So $0, 3, 0, 5, 0, 0, \dots$ is in the class, and $0, 1, 0, 1, \dots$ is not.`,
    },
    texts: {
      text: tex`An [[incomplete-text|incomplete text]] for $f$ lists the pairs $\langle x, f(x)\rangle$ in any order, with repeats and pauses, and may leave out finitely many of them. After each item the learner guesses an [[index]], the number of a program.`,
    },
    aim: {
      text: tex`We ask two things. Every guess must be [[consistent]]: it gives $y$ at $x$ for each pair $\langle x, y\rangle$ seen so far. And on a text for a member, exactly one guess must come infinitely often. That guess must be total, and agree with all pairs of the text. At a place that is left out it may give anything.`,
    },
    waiting: {
      text: tex`The obvious attempt waits for $f(0), f(1), \dots$ in order, and then uses a learner for complete texts. But a pair that is left out would hold it up for ever, and it cannot tell such a pair from a late one. So our learner never waits.`,
      see: {
        entry: 'finite-support-from-incomplete-texts',
        preset: 'late, not left out',
        label: 'See a pair that is only late',
      },
    },
    rows: {
      text: tex`The table shows ${pointer('the function', thing.chart(0, thing.row(0)))}, and under it ${pointer('the pairs shown so far', thing.chart(0, thing.row(1)))}. The marked columns are left out of the text. Each further row is a new guess. In ${pointer('the lanes', thing.chart(1))}, each guess has a mark at the stages when it is made.`,
    },
  },
  claims: {
    fits: {
      text: tex`On any text for any function, each guess is total and agrees with every pair seen so far.`,
      why: [
        tex`The guess looks its input up in a finite list, the nonzero pairs seen, and gives $0$ if it is not there. So it always halts, and it agrees with each nonzero pair seen.`,
        tex`If $\langle x, 0\rangle$ has been seen, then no nonzero pair has the place $x$, since all pairs come from one function. So the guess gives $0$ there.`,
      ],
      evidence(seen) {
        const reads = readsToPoint(seen);
        const pairs = new Map(reads.filter(({ datum }) => datum !== PAUSE).map(({ x, y }) => [x, y]));
        if (pairs.size === 0) return undefined;
        const { index } = reads.at(-1)!;
        return {
          lights: [thing.chart(0, thing.row(1)), thing.chart(0, thing.index(index))],
          text: `${plural(pairs.size, 'pair has', 'different pairs have')} been seen. The guess ${indexName(index)} lists the nonzero ones, ${[...pairs.values()].filter(Boolean).length} in all, and gives $0$ everywhere else.`,
        };
      },
      holds(seen) {
        const reads = readsOf(seen)
          .filter(({ datum }) => datum !== PAUSE)
          .slice(0, 40);
        const { observer } = seen.look();
        return (
          reads[0] &&
          reads.every(({ index }, n) =>
            reads.slice(0, n + 1).every(({ x, y }) => observer.value(index, x) === y),
          )
        );
      },
    },
    settles: {
      text: tex`On a text for a function of finite support, the guess changes only finitely often.`,
      why: [
        tex`The index is computed from the set of nonzero pairs seen, and from nothing else. So it changes only when that set grows. The function has finitely many nonzero pairs, so the set grows finitely often.`,
      ],
      evidence(seen) {
        const news = seen.steps('nonzero').filter(({ step }) => step <= seen.point.step);
        const last = news.at(-1);
        return (
          last && {
            lights: [thing.chart(1, thing.index(last.index))],
            text: `${plural(news.length, 'nonzero pair has', 'nonzero pairs have')} come, the latest at stage ${last.stage}. Since then the guess has been ${hyp(last.index)}.`,
          }
        );
      },
      holds(seen) {
        const reads = readsOf(seen);
        const news = new Set(seen.steps('nonzero').map(({ step }) => step));
        return (
          reads[1] &&
          reads.every(({ step, index }, n) => n === 0 || news.has(step) === (index !== reads[n - 1].index))
        );
      },
    },
    extends: {
      text: tex`The last guess is the only one that comes infinitely often, and it agrees with all pairs of the text.`,
      uses: ['fits', 'settles'],
      why: [
        tex`All other guesses come before the last change. Take any pair of the text. The last guess is still made after that pair has come, and so it agrees with the pair.`,
        tex`At a place that is left out it gives $0$, which may differ from $f$. No learner could do better: functions that differ only there share this text.`,
      ],
      evidence(seen) {
        const last = readsToPoint(seen).at(-1);
        const exact = targetOf(seen.values)?.exact?.(() => undefined);
        if (!last || !(exact instanceof PeriodicSequence)) return undefined;
        const x = [...seen.values.omit].find((place) => exact.at(place) > 0);
        if (x === undefined) return undefined;
        return {
          lights: [thing.chart(0, thing.column(x))],
          text: `The place $${x}$ is left out. There the function has $${exact.at(x)}$ and the guess gives $0$, which is allowed.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`Every guess is consistent, and on an incomplete text for a function of finite support just one comes infinitely often. It is total and extends the text. So the class is consistently partially learnable from incomplete texts, and the guesses even converge.`,
  },
};
