import { grouped, hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { LEARNING, nearPoint, neverFalls, SAMPLES, standingOutput, TOTAL } from '../lib/passages';
import type { learner } from './learner';

export const argument: Argument<typeof learner, { rule: string }> = {
  setting: {
    ...SAMPLES,
    aim: {
      text: tex`${LEARNING} Here the class holds all computable measures, and the learner may ask questions of an [[oracle]], which is a set $A$. Its guesses are ordinary programs. We show that this can be done just if $A$ is [[high]]: it computes a function $F$ that in the end outgrows each total computable one.`,
    },
    total: TOTAL,
    costs: {
      text: tex`The *cost* of program $e$ is $e + D_e$, where $D_e \ge 0$ is its worst deficiency seen so far on a prefix of the sample. We would like to output the cheapest. But a program that stops answering stops paying, and may stay cheapest for ever.`,
    },
    picture: {
      text: tex`So we use $F$ to guess which programs are total. The ${pointer('verdicts', thing.chart(1))} may change. Each ${pointer('curve', thing.chart(0))} is a cost, dashed while its program is called partial. The lowest solid one is ${pointer('output', thing.chart(2))}. A run has a simple [[code-length|code]] in place of $K$, and a computable $F$, which some total programs outlast.`,
      see: {
        entry: 'high-oracle-least-cost',
        preset: 'too weak an oracle',
        label: 'See an F that is too small',
      },
    },
  },
  claims: {
    verdicts: {
      text: tex`With a high oracle, the verdict on each program is right from some stage on.`,
      uses: ['high-outgrows'],
      why: [
        tex`Let $e$ be total, and let $T(n)$ be the number of steps that it takes to split the first $n$ strings. Then $T$ is total and computable. So $F(n) \ge T(n)$ from some $n$ on, and from then on $e$ is called total.`,
        tex`If $e$ is not total, there is a string that it never splits. Once that string is among the first $n$, it is called partial, however large $F(n)$ is.`,
      ],
      evidence({ steps, point }) {
        const last = nearPoint(steps('verdict'), point);
        return (
          last && {
            step: last.step,
            lights: [thing.chart(1, thing.lane(last.e))],
            text: `${hyp(last.e)} has answered in time on ${grouped(last.strings)} of the first ${plural(last.n, 'string')}, and is now called ${last.strings >= last.n ? 'total' : 'partial'}.`,
          }
        );
      },
    },
    bounded: {
      text: tex`Let the sample be random for a computable measure. Then there is a $c$ such that, from some stage on, the output is a total program $e \le c$ with a cost of at most $c$.`,
      uses: ['verdicts', 'exact-masses', 'deficiency-from-below'],
      why: [
        tex`Exact fractions are enough, so the sample is random for the measure of some total program. Deficiency is estimated from below, so that program’s cost has a bound $c$. From some stage on it is examined, and called total. Then the output costs at most $c$, and so its index is at most $c$.`,
        tex`The verdicts need never be all right at once. But only those on $0, \dots, c$ now matter, and these are finitely many. From some stage on they are all right.`,
      ],
      evidence({ steps, point, values }) {
        const now = nearPoint(steps('output'), point);
        if (values.rule !== 'repaired' || now?.cost === undefined || now.cost === Infinity) return undefined;
        return {
          step: now.step,
          lights: [thing.index(now.e)],
          text: `${hyp(now.e)} is called total and costs $${now.cost}$. While that lasts, no index above $${now.cost}$ can be output.`,
        };
      },
      holds({ steps }) {
        const chosen = steps('output').filter(({ cost }) => cost !== undefined);
        return (
          chosen[0] &&
          chosen.every(({ e, step }) => {
            const verdict = steps('verdict').findLast((each) => each.e === e && each.step < step);
            return verdict !== undefined && verdict.strings >= verdict.n;
          })
        );
      },
    },
    settles: {
      text: tex`The output settles, on an index of a measure for which the sample is random.`,
      uses: ['bounded', 'deficiency-from-below'],
      why: [
        tex`The cost of each total program up to $c$ is a whole number that never falls. So it either stops changing, or passes $c$ for good. Once each has done one or the other, the first of least cost is always the same. It is total and its cost is bounded, so the sample is random for it.`,
      ],
      evidence: ({ steps }) => standingOutput(steps('output'), ({ e }) => e),
      holds({ steps, values }) {
        const chosen = steps('output').filter(({ cost }) => cost !== undefined);
        if (values.rule !== 'repaired' || chosen.length === 0) return undefined;
        return [...new Set(chosen.map(({ e }) => e))].every(
          (index) => neverFalls(chosen.filter(({ e }) => e === index).map(({ cost }) => cost!)) !== false,
        );
      },
    },
    coins: {
      text: tex`A high oracle also EX-learns the class of all computable coins.`,
      uses: ['verdicts', 'bounded', 'settles', 'deficiency-from-below'],
      why: [
        tex`Now the answer must be a coin. So read program $e$ as giving the binary digits of a bias, and call it total at stage $n$ if it gives $n$ digits within $F(n)$ steps. From $e$ we can compute a program for that coin, which is an index of it if $e$ is total. Use this program for $D_e$, and as the output.`,
        tex`Every computable bias has a program for its digits. If it is a fraction, they repeat. If not, it is never on the border between two digits, so a close enough approximation decides each. The three claims above now hold with the same reasons.`,
      ],
    },
    converse: {
      text: tex`Conversely, an oracle that EX-learns all computable measures is high.`,
      uses: ['weak-learner-to-reals', 'all-reals-need-high'],
      why: [
        tex`For a computable real $Z$, the measure $\mu_Z$ that puts $Z$ between fair tosses is computable. So on its random reals the learner settles on some measure that fits, which is to learn it weakly. By the first lemma, the oracle EX-learns all computable reals. By the second, it is high.`,
      ],
    },
    'converse-for-coins': {
      text: tex`So is an oracle that EX-learns all computable coins.`,
      uses: ['coins-are-orthogonal', 'measures-to-reals', 'all-reals-need-high'],
      why: [
        tex`For a computable real $Z$, the [[coin-coding|coin of the real]] is computable. Its random reals are random for no other coin, so on them the learner settles on that very coin. Hence it EX-learns the coins of the computable reals. By the lemmas, the oracle EX-learns all computable reals, and is high.`,
      ],
    },
  },
  conclusion: {
    text: tex`Exactly the high oracles EX-learn all computable measures, and exactly they EX-learn all computable coins. A computable oracle is not high. So without help neither class is learnable, and the $F$ of a run must misjudge some total program.`,
  },
};
