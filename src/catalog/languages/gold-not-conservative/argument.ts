import { upTo } from '../../../kit/mathematics';
import { hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { isListed } from '../lib/evidence';
import type { adversary } from './adversary';

const [GRID, TREE] = [thing.chart(0, thing.part(0)), thing.chart(0, thing.part(1))];

export const argument: Argument<typeof adversary> = {
  setting: {
    class: {
      text: tex`Gold’s class holds every finite set, and $\mathbb N$. So $\{0, 1, 2\}$ is a member, and the evens are not. A [[conservative]] learner must return for ever to one index of the target, and no other index that it outputs may name a set that contains the target. We show that every learner $M$ fails at this.`,
    },
    attempt: {
      text: tex`A learner that says $\mathbb N$ whenever a new number comes, and otherwise the data, learns the class [[partial|partially]]. But on a text for a finite set it says $\mathbb N$ too. A learner that only ever says the data avoids that, and never learns $\mathbb N$. There is no way between the two.`,
      see: {
        entry: 'gold-not-conservative',
        preset: 'the confident learner',
        label: 'The first learner is caught at once',
      },
    },
    overhang: {
      text: tex`Let $\sigma_n$ be the string $0, 1, \dots, n$. The conjecture of $M$ on $\sigma_n$ *overhangs* if its set has all these numbers, and $n + 1$ as well. No program can tell whether a conjecture names $\mathbb N$. But an overhang shows in finite time, if we run the conjecture on these $n + 2$ numbers.`,
    },
    picture: {
      text: tex`Each row of ${pointer('the grid', GRID)} is the conjecture on one $\sigma_n$. The data are tinted, and the cell for $n + 1$ is marked. ${pointer('The tree', TREE)} is the text, which forks if an overhang is found.`,
    },
  },
  claims: {
    'none-found': {
      text: tex`If the search never finds an overhang, $M$ does not learn $\mathbb N$.`,
      why: [
        tex`The search gives every conjecture more and more steps, so it finds an overhang if there is one. An index of $\mathbb N$ would overhang, on whichever $\sigma_n$ it was said. So $M$ never outputs an index of $\mathbb N$ on $0, 1, 2, \dots$, which is a text for $\mathbb N$.`,
      ],
      evidence({ steps }) {
        const last = steps('watch').at(-1);
        if (!last || steps('caught')[0]) return undefined;
        return {
          step: last.step,
          lights: [GRID],
          text: `$M$ has made ${plural(last.open, 'conjecture')}, and none has been seen to overhang.`,
        };
      },
    },
    found: {
      text: tex`If the conjecture on $\sigma_n$ overhangs, $M$ does not learn $\{0, \dots, n\}$ conservatively.`,
      uses: ['no-overshoot'],
      why: [
        tex`All data in $\sigma_n$ belong to $\{0, \dots, n\}$. The set conjectured there has all of these numbers, and $n + 1$ too, so it is a proper superset. By the lemma, a conservative learner of $\{0, \dots, n\}$ makes no such guess.`,
      ],
      evidence({ steps }) {
        const [caught] = steps('caught');
        return (
          caught && {
            step: caught.step,
            lights: [thing.index(caught.overhanging)],
            text: tex`The data in $\sigma_{${caught.n}}$ end at $${caught.n}$, and ${hyp(caught.overhanging)} has listed them all and $${caught.n + 1}$.`,
          }
        );
      },
      holds(seen) {
        const [caught] = seen.steps('caught');
        return caught && upTo(caught.n + 2).every((x) => isListed(seen, caught.overhanging, x));
      },
    },
  },
  conclusion: {
    text: tex`Either $M$ misses $\mathbb N$, or it overshoots a finite set. Both are in the class. As $M$ was any learner, Gold’s class is not conservatively partially learnable.`,
  },
};
