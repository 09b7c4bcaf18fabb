import { grouped, hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { signed } from '../lib/deficiency';
import { SAMPLES, TOTAL } from '../lib/passages';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

/** The firings that made the commonest output of the run's second half, if it came more than once. */
function commonest({ steps, end }: Seen) {
  const late = steps('fire').filter(({ stage }) => 2 * stage >= end.stage);
  const counts = new Map<number, number>();
  for (const { output } of late) counts.set(output, (counts.get(output) ?? 0) + 1);
  const [index, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return count > 1 ? steps('fire').filter(({ output }) => output === index) : [];
}

export const argument: Argument<typeof learner, { rule: string }> = {
  setting: {
    ...SAMPLES,
    aim: {
      text: tex`A learner reads a real $X$, and guesses an index after each bit. An index [[recurs]] if it is guessed infinitely often. We build one learner with this property: if $X$ is random for any computable measure at all, then exactly one index recurs, and it names a measure for which $X$ is random.`,
    },
    total: TOTAL,
    candidates: {
      text: tex`List programs as *candidates* $0, 1, 2, \dots$, so that every program has infinitely many copies in the list. Each stage gives a *turn* to finitely many of them, and each gets infinitely many turns. In its turn, a candidate has some more steps to split the next string. If it does, the stage is [[expansionary]] for it. Let $D_i$ be the worst deficiency of candidate $i$ seen so far on a prefix of $X$.`,
    },
    picture: {
      text: tex`We can never know that a candidate is total, or that its deficiency is bounded. So candidate $i$ *fires* at each expansionary stage at which $D_i \le i$. The ${pointer('curves', thing.chart(0))} show deficiencies, with a [[code-length|code]] in place of $K$, and the ${pointer('lanes', thing.chart(1))} show who fires. Many may fire for ever. To let only one of the ${pointer('outputs', thing.chart(2))} recur, we use [[pad|padding]]: $\mathrm{pad}(e, t)$ is a copy of program $e$, different for each pair.`,
    },
  },
  claims: {
    firing: {
      text: tex`Candidate $i$ fires infinitely often just if it is total and no prefix of $X$ has a deficiency above $i$ for it.`,
      uses: ['deficiency-from-below'],
      why: [
        tex`Each candidate has infinitely many turns, with more and more steps. If it is total, it gets past every string, and has infinitely many expansionary stages. If not, it is stuck for ever at the first string that it does not split, even if that string is not on $X$.`,
        tex`For a total candidate, $D_i$ is the estimate of the lemma, and rises to the true worst deficiency. If that is at most $i$, the candidate fires at all its expansionary stages. Otherwise $D_i$ passes $i$ at some stage, and it never fires again.`,
      ],
      evidence({ steps }) {
        const [first] = steps('reject').toSorted((a, b) => a.i - b.i);
        return (
          first && {
            step: first.step,
            lights: [thing.chart(1, thing.lane(first.i)), thing.chart(0, thing.index(first.e))],
            text: `The deficiency of candidate ${first.i} reaches ${signed(first.worst)}. That is above ${first.i}, so it cannot fire again.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('reject')[0] &&
        steps('reject').every((out) => !steps('fire').some(({ i, step }) => i === out.i && step > out.step)),
    },
    least: {
      text: tex`If $X$ is random for a computable measure, some candidate fires infinitely often. Let $i$ be the least that does. It names a measure for which $X$ is random.`,
      uses: ['firing', 'exact-masses'],
      why: [
        tex`By the lemma, $X$ is random for the measure of some total program. Let $c$ bound its deficiencies. That program has a copy at a place beyond $c$ in the list, and this copy fires infinitely often.`,
        tex`The least such candidate may be another. But it too is total, and its deficiencies on $X$ are at most $i$. So $X$ is random for it.`,
      ],
      evidence({ steps, end }) {
        const late = steps('fire').filter(({ stage }) => 2 * stage >= end.stage);
        if (late.length === 0) return undefined;
        const least = Math.min(...late.map(({ i }) => i));
        const firings = late.filter(({ i }) => i === least);
        return {
          step: firings.at(-1)!.step,
          lights: [thing.chart(1, thing.lane(least))],
          text: `The least candidate to fire in the second half of the run is number ${least}. It has done so ${plural(firings.length, 'time')} in that half.`,
        };
      },
    },
    returns: {
      text: tex`One padded copy of candidate $i$ recurs.`,
      uses: ['least'],
      why: [
        tex`There are finitely many smaller candidates, and each fires finitely often. Let $t$ be the last stage at which one does, or $-1$ if none ever does. Whenever $i$ fires after that, it is the least that fires. So the output is $\mathrm{pad}(e, t + 1)$, where $e$ is its program. This is the same index each time.`,
      ],
      evidence(seen) {
        const firings = commonest(seen);
        const last = firings.at(-1);
        return (
          last && {
            step: last.step,
            lights: [thing.chart(2, thing.index(last.output))],
            text: `${hyp(last.output)} has been output ${plural(firings.length, 'time')} since stage ${grouped(firings[0].stage)}, this time for candidate ${last.i}.`,
          }
        );
      },
    },
    only: {
      text: tex`No other index recurs.`,
      uses: ['least', 'returns'],
      why: [
        tex`After stage $t$, every other output comes from a larger candidate, or from a stage at which none fires. In the first case its padding is past the latest firing of $i$. In the second, its padding is the number of the stage.`,
        tex`Candidate $i$ never stops firing, so in both cases the padding tends to infinity. Different paddings give different indices. So each of these indices is output only finitely often.`,
      ],
      evidence(seen) {
        const last = commonest(seen).at(-1);
        const larger = last && seen.steps('fire').findLast(({ i }) => i > last.i);
        if (!larger || larger.disturbed < 0 || seen.values.rule !== 'repaired') return undefined;
        return {
          step: larger.step,
          lights: [thing.chart(2)],
          text: `Candidate ${larger.i} is output with the padding $${larger.disturbed + 1}$, since a smaller one fired at stage ${grouped(larger.disturbed)}.`,
        };
      },
      holds({ steps, values }) {
        if (values.rule !== 'repaired' || steps('fire').length === 0) return undefined;
        const lastFired = new Map<number, number>();
        return steps('fire').every(({ i, stage, disturbed }) => {
          lastFired.set(i, stage);
          return [...lastFired].every(([smaller, at]) => smaller >= i || at <= disturbed);
        });
      },
    },
  },
  conclusion: {
    text: tex`On every real that is random for a computable measure, exactly one index recurs, and it names a measure for which the real is random. So one learner partially learns all computable measures. No learner does so in the sense of [[measure-BC|BC]], as Bienvenu and others showed in 2014.`,
  },
};
