import { plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { decimal } from '../lib/degrees';
import { allOf, entailEachOther, type Taught } from '../lib/evidence';
import { certain, clauseCount, cut, sizeOf } from '../lib/horn';
import { outsideClass, type TargetLimits } from '../lib/learners/small-bodies-learner';
import { FRAMEWORKS, GRIDS, MEMBERSHIP_QUERIES, SAFETY, WEIGHTED_THEORIES } from '../lib/setting';
import { targetOf } from '../lib/target';
import type { construction } from './construction';

type Values = Taught & TargetLimits;
type Seen = RunOf<typeof construction, Values>;

const isInClass = ({ values }: Seen) => !outsideClass(targetOf(values.theory), values);

const hasShortBodies = ({ values }: Seen) =>
  targetOf(values.theory).pairs.every(({ body }) => sizeOf(body) <= values.width);

export const argument: Argument<typeof construction, Values> = {
  setting: {
    theories: WEIGHTED_THEORIES,
    queries: MEMBERSHIP_QUERIES,
    frameworks: { text: `${FRAMEWORKS} ${SAFETY}` },
    aim: {
      text: tex`${GRIDS} Let $A$ learn a safe $\mathfrak F$. We build a learner that is told $p$, and learns every legal $t$ with its degrees on that grid. Without $p$ no learner can, unless the legal targets hold only tautologies.`,
      see: { entry: 'membership-alone-fails', label: 'See why the precision must be known' },
    },
    picture: {
      text: tex`In the run, the targets are Horn theories with short bodies, and $A$ asks about every such clause. In ${pointer('the wall', thing.chart(0))}, each column is a clause of $t$, and each row is a copy of $A$ at the height of its grid point. A brick says that the copy’s output entails the clause. The bars count the queries spent on ${pointer('new', thing.bar('new'))} and on ${pointer('repeated', thing.bar('repeated'))} outputs.`,
    },
  },
  claims: {
    copies: {
      text: tex`Each copy $A_\alpha$ stops, with an output equivalent to the cut $t^*_\alpha$.`,
      uses: ['cuts-decide', 'short-bodies'],
      why: [
        tex`The teacher says yes to $(\varphi, \alpha)$ just if the cut at $\alpha$ entails $\varphi$. So $A_\alpha$ hears exactly what a classical teacher with the target $t^*_\alpha$ would say.`,
        tex`That cut is a subset of the formulas of $t$, which form a legal target. As $\mathfrak F$ is safe, the cut is legal too, and $A$ learns every legal target. On other targets it might never stop, or be wrong.`,
      ],
      evidence(seen) {
        const copy = seen.steps('learn').findLast(({ repeat, clauses }) => !repeat && clauses.length > 0);
        if (!copy || !hasShortBodies(seen)) return undefined;
        const size = clauseCount(cut(targetOf(seen.values.theory).layers, copy.degree));
        return {
          step: copy.step,
          lights: [thing.chart(0)],
          text: `The cut at $${decimal(copy.degree)}$ has ${plural(size, 'clause')}. After ${plural(copy.queries, 'query', 'queries')}, $A_{${decimal(copy.degree)}}$ outputs a theory equivalent to it.`,
        };
      },
      holds(seen) {
        const { layers } = targetOf(seen.values.theory);
        return hasShortBodies(seen)
          ? allOf(seen.steps('learn'), ({ degree, clauses }) =>
              entailEachOther(certain(clauses), cut(layers, degree)),
            )
          : undefined;
      },
    },
    stacked: {
      text: tex`The union of the outputs, each labelled with its grid point, is equivalent to $t$.`,
      uses: ['copies', 'stacked-cuts'],
      why: [
        tex`We have a theory equivalent to the cut at each grid point above $0$. Every degree of $t$ is such a point. So the lemma on a theory from its cuts applies, with these points as its levels.`,
      ],
      see: {
        entry: 'one-learner-per-grid-level',
        preset: 'off the grid',
        label: 'See it fail for a degree off the grid',
      },
      evidence(seen) {
        const [union] = seen.steps('union');
        if (!union || !isInClass(seen)) return undefined;
        return {
          step: union.step,
          lights: [thing.chart(0)],
          text: `The ${union.copies} copies gave ${plural(union.different, 'different output')}. Each column of bricks reaches the valuation of its clause.`,
        };
      },
      holds: (seen) => (isInClass(seen) ? seen.steps('union')[0]?.same : undefined),
    },
  },
  conclusion: {
    text: tex`There are $10^p$ copies and each stops, so the learner stops, with a theory equivalent to $t$. It has asked only membership queries. Its time is exponential in $p$; Theorem 13 skips the copies that find nothing new.`,
    see: { entry: 'climb-the-levels', label: 'See the faster learner' },
  },
};
