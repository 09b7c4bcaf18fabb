import { grouped, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { decimal, gridStep } from '../lib/degrees';
import { allOf, degreeList, entailEachOther, type Taught } from '../lib/evidence';
import { cut } from '../lib/horn';
import type { LevelChoice } from '../lib/learners/climbing-learner';
import { outsideClass, type TargetLimits } from '../lib/learners/small-bodies-learner';
import { FRAMEWORKS, GRIDS, MEMBERSHIP_QUERIES, SAFETY, WEIGHTED_THEORIES } from '../lib/setting';
import { targetOf, type Target } from '../lib/target';
import type { construction } from './construction';

type Values = Taught & TargetLimits & { pick: LevelChoice };
type Seen = RunOf<typeof construction, Values>;

/** The target, if the theorem covers this run. */
function coveredTarget({ values }: Seen): Target | undefined {
  const target = targetOf(values.theory);
  return values.pick === 'least' && !outsideClass(target, values) ? target : undefined;
}

/** The rounds that recorded a layer, each with its floor and its classical theory. */
const roundsOf = ({ steps }: Seen) =>
  steps('record').map((record, round) => ({
    ...record,
    round,
    floor: steps('cut')[round].floor,
    learnt: record.hypothesis.slice(-1),
  }));

export const argument: Argument<typeof construction, Values> = {
  setting: {
    theories: WEIGHTED_THEORIES,
    queries: MEMBERSHIP_QUERIES,
    frameworks: { text: `${FRAMEWORKS} ${SAFETY}` },
    aim: {
      text: tex`${GRIDS} Let $A$ learn a safe $\mathfrak F$ in time polynomial in the target’s size. We are told a $p$ whose grid holds the degrees of $t$, and want time polynomial in $p$ and the size of $t$. Running $A$ at all $10^p$ grid points is too slow.`,
      see: {
        entry: 'one-learner-per-grid-level',
        preset: 'a hundred copies',
        label: 'See one learner for each grid point',
      },
    },
    picture: {
      text: tex`We climb in *rounds*. Each starts from a *floor* $\gamma$, up to which the cuts are known, and lifts it to a new *level* $\beta$. In ${pointer('the first chart', thing.chart(0))}, a column is a round, a dot is a clause at the height of its valuation, and the shaded part of the grid is skipped. In the run, $A$ asks about every Horn clause with a short body.`,
    },
  },
  claims: {
    'above-floor': {
      text: tex`In each round, $A$ outputs a theory $k$ that is equivalent to the cut at the next grid point, $\gamma + 10^{-p}$.`,
      uses: ['cuts-decide', 'short-bodies'],
      why: [
        tex`Each query of $A$ is asked at that degree, so $A$ hears what a classical teacher for that cut would say. The cut is a subset of a legal target, and $\mathfrak F$ is safe. So $A$ learns it, in time polynomial in the size of $t$.`,
      ],
      evidence(seen) {
        const round = seen.steps('cut').slice(0, 2).at(-1);
        return (
          round &&
          coveredTarget(seen) && {
            step: round.step,
            lights: [thing.chart(0)],
            text: `The floor is $${decimal(round.floor)}$. With ${plural(round.queries, 'query', 'queries')} at $${decimal(round.floor + gridStep(round.digits))}$, $A$ learns that cut as ${plural(round.clauses, 'clause')}.`,
          }
        );
      },
    },
    least: {
      text: tex`If $k$ is not empty, the least valuation $\beta$ of its formulas is above $\gamma$, and is $1$ or a degree of $t$. The cut at $\beta$ is equivalent to $k$.`,
      uses: ['above-floor', 'cuts-decide', 'valuation-by-bisection'],
      why: [
        tex`The cut at $\gamma + 10^{-p}$ entails each formula of $k$. So each has a valuation at least that high, which is $1$ or a degree of $t$. These lie on the grid, so bisection finds them exactly.`,
        tex`As $\beta$ is the least of them, the cut at $\beta$ entails every formula of $k$. Conversely, it is part of the cut at $\gamma + 10^{-p}$, so $k$ entails it.`,
      ],
      see: { entry: 'climb-the-levels', preset: 'the greatest', label: 'See the greatest valuation fail' },
      evidence(seen) {
        const [first] = roundsOf(seen);
        if (!first || !coveredTarget(seen)) return undefined;
        const valued = seen.steps('value').filter(({ stage }) => stage === first.stage);
        const degrees = [...new Set(valued.map(({ pair }) => pair.degree))].sort((a, b) => a - b);
        return {
          step: first.step,
          lights: degrees.map((degree) => thing.shape(`0 ${degree}`)),
          text: tex`In the first round, bisection gives ${degreeList(degrees)}. So $k$ is recorded at $\beta = ${decimal(first.level)}$.`,
        };
      },
      holds(seen) {
        const target = coveredTarget(seen);
        return (
          target &&
          allOf(
            roundsOf(seen),
            ({ floor, level, learnt }) => level > floor && entailEachOther(learnt, cut(target.layers, level)),
          )
        );
      },
    },
    skipped: {
      text: tex`Nothing is lost by skipping: for $\gamma < \alpha \le \beta$, the cut at $\alpha$ is equivalent to the cut at $\beta$.`,
      uses: ['above-floor', 'least'],
      why: [
        tex`The floor and the degrees of $t$ lie on the grid, so a degree above $\gamma$ is at least $\gamma + 10^{-p}$. Hence $t^*_\beta \subseteq t^*_\alpha \subseteq t^*_{\gamma + 10^{-p}}$. The two outer cuts are equivalent to $k$, and so the middle one is too.`,
        tex`$t$ may well have a formula whose degree is skipped. That formula then follows from the stronger ones, in the cut at $\beta$.`,
      ],
      evidence(seen) {
        const [widest] = roundsOf(seen).sort((a, b) => b.skipped - a.skipped);
        if (!widest?.skipped || !coveredTarget(seen)) return undefined;
        return {
          step: widest.step,
          lights: [thing.shape(`skipped ${widest.round}`), thing.shape(`${widest.round} ${widest.level}`)],
          text: `Round ${widest.round + 1} goes from $${decimal(widest.floor)}$ to $${decimal(widest.level)}$, and skips ${plural(widest.skipped, 'grid point')}.`,
        };
      },
      holds(seen) {
        const target = coveredTarget(seen);
        return (
          target &&
          allOf(roundsOf(seen), ({ floor, level }) =>
            entailEachOther(cut(target.layers, floor + 1), cut(target.layers, level)),
          )
        );
      },
    },
    rounds: {
      text: tex`If $t$ has $d$ different degrees, the climb stops after at most $d + 1$ rounds, and takes polynomial time.`,
      uses: ['above-floor', 'least', 'valuation-by-bisection'],
      why: [
        tex`Each round but the last lifts the floor to a level below $1$, which is a degree of $t$. The floor only rises, so no degree comes twice.`,
        tex`A round is one run of $A$, and a bisection for each formula of $k$. $A$ had to write $k$ down, so $k$ has polynomial size. Each bisection takes time polynomial in that size and $p$.`,
      ],
      evidence(seen) {
        const [target, stop] = [coveredTarget(seen), seen.steps('stop').at(0)];
        return (
          target &&
          stop && {
            step: stop.step,
            lights: [thing.curve('climb'), thing.curve('grid')],
            text: `$d = ${target.layers.length}$, and the climb takes ${plural(seen.steps('cut').length, 'round')}. The grid has ${grouped(10 ** stop.digits)} points above $0$.`,
          }
        );
      },
      holds(seen) {
        const target = coveredTarget(seen);
        return target && seen.steps('cut').length <= target.layers.length + 1;
      },
    },
    result: {
      text: tex`Let $h$ give each recorded $k$ its level as a degree. Then $h \equiv t$.`,
      uses: ['least', 'skipped', 'stacked-cuts', 'cuts-decide'],
      why: [
        tex`We compare the cuts at any $\alpha$. If $\alpha$ is at most the last floor, then $\gamma < \alpha \le \beta$ in some round, and $\beta$ is the least level from $\alpha$ up. The lemma on a theory from its cuts gives $h^*_\alpha \equiv t^*_\beta$, which is equivalent to $t^*_\alpha$ since skipping loses nothing.`,
        tex`If $\alpha$ is above the last floor $\gamma$, then $h^*_\alpha$ is empty. That floor is below $1$, so the climb stopped at an empty $k$. Hence the cut at $\gamma + 10^{-p}$ holds only tautologies, and so does its part $t^*_\alpha$.`,
      ],
      evidence(seen) {
        const [stop] = seen.steps('stop');
        if (!stop?.layers || !coveredTarget(seen)) return undefined;
        return {
          step: stop.step,
          lights: [thing.chart(1)],
          text: `With what is recorded at ${degreeList(roundsOf(seen).map(({ level }) => level))}, each clause of $t$ has its full valuation in $h$.`,
        };
      },
      holds: (seen) => coveredTarget(seen) && seen.steps('stop')[0]?.same,
    },
    converse: {
      text: tex`Conversely, a polynomial learner for the possibilistic theories of a known precision gives one for $\mathfrak F$, again with membership queries alone.`,
      uses: ['all-degrees-one'],
      why: [
        tex`For a classical target $k$, pretend that the target is $k$ with all degrees $1$. That is legal, lies on every grid, and is hardly larger than $k$. Answer each query $(\varphi, \alpha)$ by asking the classical teacher about $\varphi$.`,
        tex`These answers are true of the pretended target. So the learner stops in polynomial time with a theory equivalent to it. Drop the degrees from that theory, and it is equivalent to $k$.`,
      ],
      see: {
        entry: 'possibilistic-to-classical',
        preset: 'membership only',
        label: 'See this direction run',
      },
    },
  },
  conclusion: {
    text: tex`The climb turns a polynomial learner for a safe $\mathfrak F$ into one for its possibilistic theories of a known precision. Giving every formula the degree $1$ turns it back. So with membership queries alone, either both are learnable in polynomial time or neither is.`,
  },
};
