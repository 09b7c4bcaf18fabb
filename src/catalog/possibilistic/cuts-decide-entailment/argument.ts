import { pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { decimal, ONE, type Degree } from '../lib/degrees';
import { possibility } from '../lib/distributions';
import { allOf, degreeList, entailEachOther, type Taught } from '../lib/evidence';
import { cut, entails, isSubset, type Layer } from '../lib/horn';
import type { WrittenClause } from '../lib/parse-theory';
import { WHY_ALL_DEGREES, WHY_CUTS_DECIDE, WHY_HIGHER_LAYERS, WHY_VALUATIONS } from '../lib/reasons';
import { targetOf } from '../lib/target';
import type { construction } from './construction';

type Values = Taught & { query: WrittenClause };
type Seen = RunOf<typeof construction, Values>;

const theoryOf = ({ values }: Seen) => targetOf(values.theory, values.query);

const layerLights = ({ degree, clauses }: Layer) => [
  ...clauses.slice(0, 3).map((_, i) => thing.shape(`clause ${degree} ${i}`)),
  thing.shape(`news ${degree}`),
];

export const argument: Argument<typeof construction, Values> = {
  setting: {
    theories: {
      text: tex`A [[possibilistic|possibilistic theory]] $t$ is a finite set of pairs $(\varphi, \alpha)$. Each says that the formula $\varphi$ is certain to *degree* at least $\alpha$, a finite decimal in $(0, 1]$. Its *cut* $t^*_\alpha$ is the classical theory of its formulas of degree $\alpha$ or more. For $t = \{(a, 0.8), (a \to b, 0.3)\}$, the cut at $0.5$ is $\{a\}$. We show that the cuts tell all there is to know about $t$.`,
    },
    possibility: {
      text: tex`A *world* is a truth assignment. It *breaks* the formulas that are false in it, and is a *model* of the others. Its [[possibility]] is $1$ minus the highest degree of a formula of $t$ that it breaks, or $1$ if it breaks none. In our example, a world with $a$ false has possibility $0.2$. The world with $a$ true and $b$ false has $0.7$.`,
    },
    entailment: {
      text: tex`$t$ *entails* $(\varphi, \alpha)$ if no world with possibility above $1 - \alpha$ breaks $\varphi$. Our example entails $(b, 0.3)$, and not $(b, 0.4)$. The *valuation* $\mathrm{val}(\varphi, t)$ is the highest $\alpha$ for which it does, or $0$ if there is none. Theories are *equivalent*, $h \equiv t$, if they entail the same pairs.`,
    },
    picture: {
      text: tex`The run uses [[Horn|Horn clauses]] such as $a \land b \to c$: a *body* of atoms implies a *head*, which is an atom or the contradiction $\bot$. They are sorted into ${pointer('layers', thing.chart(0))} by degree. ${pointer('The frame', thing.shape('cut'))} holds a cut. Beside each layer stands what newly follows from the query’s body once that layer is let in.`,
      evidence: ({ steps }) => steps('lower')[0] && { step: (steps('decide')[0] ?? steps('lower')[0]).step },
    },
    levels: {
      text: tex`Then we put $t$ together again. Take a finite set $I$ of degrees, the *levels*. For each level $\beta$, take any classical $k_\beta$ that is equivalent to $t^*_\beta$; the run lists each body of the cut with all that follows from it. The *union* $h$ gives the formulas of each $k_\beta$ the degree $\beta$. ${pointer('The bars', thing.chart(1))} show how high each clause of $t$ stands in $h$.`,
      evidence: ({ steps }) => steps('label')[0] && { step: steps('label').at(-1)!.step },
    },
  },
  claims: {
    'cut-decides': {
      text: tex`$t$ entails $(\varphi, \alpha)$ iff the cut $t^*_\alpha$ entails $\varphi$.`,
      uses: ['forward-chaining'],
      why: [
        ...WHY_CUTS_DECIDE,
        tex`For Horn clauses, forward chaining in the cut decides this, with no need to visit the worlds.`,
      ],
      evidence(seen) {
        const [decided] = seen.steps('decide');
        if (!decided) return undefined;
        const { signature, query, world, step } = decided;
        const [clause, degree] = [signature.tex(query), decimal(query.degree)];
        return {
          step,
          lights: [thing.chart(0)],
          text:
            world === undefined
              ? `The cut at $${degree}$ entails $${clause}$, and no world with possibility above $${decimal(ONE - query.degree)}$ breaks it.`
              : `The world whose true atoms are $${signature.set(world)}$ has possibility $${decimal(possibility(theoryOf(seen).layers, world))}$. It is a model of the cut at $${degree}$, and breaks $${clause}$.`,
        };
      },
      holds: (seen) =>
        allOf(
          seen.steps('decide'),
          ({ query, world }) => entails(theoryOf(seen).layers, query, query.degree) === (world === undefined),
        ),
    },
    threshold: {
      text: tex`$t$ entails $(\varphi, \alpha)$ iff $\alpha \le \mathrm{val}(\varphi, t)$. A tautology has the valuation $1$. Any other valuation is $0$ or a degree of $t$.`,
      uses: ['cut-decides'],
      why: WHY_VALUATIONS,
      evidence(seen) {
        const [found] = seen.steps('value');
        if (!found) return undefined;
        const { signature, query, value, step } = found;
        const clause = signature.tex(query);
        if (isSubset(query.heads, query.body)) return { step, text: `$${clause}$ is a tautology.` };
        if (value === 0)
          return { step, text: `Not even the lowest cut entails $${clause}$, so its valuation is $0$.` };
        return {
          step,
          lights: theoryOf(seen)
            .layers.filter(({ degree }) => degree === value)
            .flatMap(layerLights),
          text: `$${clause}$ first follows when the layer at $${decimal(value)}$ is let in.`,
        };
      },
      holds: (seen) =>
        allOf(seen.steps('value'), ({ query, value }) => {
          const { layers } = theoryOf(seen);
          return layers.every(({ degree }) => entails(layers, query, degree) === degree <= value);
        }),
    },
    equivalence: {
      text: tex`Two theories are equivalent iff their cuts are, at every degree. That is so iff they give each world the same possibility.`,
      uses: ['cut-decides'],
      why: [
        tex`They entail the same pairs of degree $\alpha$ just if their cuts at $\alpha$ entail the same formulas. The models of such a cut are the worlds with possibility above $1 - \alpha$. So equal possibilities give equivalent cuts.`,
        tex`If a world has possibility $1 - \alpha$ in one theory and more in the other, then it is a model of just one of the two cuts at $\alpha$.`,
      ],
    },
    'higher-layers': {
      text: tex`The cut $h^*_\alpha$ of the union is equivalent to $t^*_\beta$, for the least level $\beta \ge \alpha$. If there is no such level, it is empty.`,
      why: WHY_HIGHER_LAYERS,
      evidence({ steps }) {
        const [, second] = steps('label');
        if (!second) return undefined;
        const [own, higher] = second.hypothesis.map(({ degree }) => `k_{${decimal(degree)}}`);
        return {
          step: second.step,
          lights: [thing.chart(1)],
          text: `The cut of $h$ at $${decimal(second.level)}$ holds both $${own}$ and $${higher}$. The first entails the second.`,
        };
      },
      holds: (seen) =>
        allOf(seen.steps('label').slice(0, 20), ({ level, hypothesis }) =>
          entailEachOther(hypothesis, cut(theoryOf(seen).layers, level)),
        ),
    },
    'all-degrees': {
      text: tex`If $I$ holds every degree of $t$, then $h \equiv t$.`,
      uses: ['equivalence', 'higher-layers'],
      why: [WHY_ALL_DEGREES],
      see: {
        entry: 'cuts-decide-entailment',
        preset: 'a level left out',
        label: 'See it fail when a degree is left out',
      },
      evidence(seen) {
        const [union] = seen.steps('union');
        if (!union) return undefined;
        const missing = missingDegrees(seen);
        return {
          step: union.step,
          lights: [thing.chart(1)],
          text:
            missing.length > 0
              ? `$I$ lacks ${degreeList(missing)}, so the claim does not apply. The union is ${union.same ? 'equivalent to $t$ all the same' : 'weaker than $t$'}.`
              : '$I$ holds every degree of $t$, and each clause of $t$ has its full valuation in $h$.',
        };
      },
      holds: (seen) => (missingDegrees(seen).length > 0 ? undefined : seen.steps('union')[0]?.same),
    },
  },
  conclusion: {
    text: tex`A question about $t$ at one degree is a classical question about one cut: that is the paper’s Lemma 2. Classical theories equivalent to the cuts at the degrees of $t$ give $t$ back: that is the paper’s Lemma 7. So to learn a possibilistic theory, it is enough to learn finitely many classical ones, and where they belong.`,
  },
};

function missingDegrees(seen: Seen): Degree[] {
  const levels = new Set(seen.steps('label').map(({ level }) => level));
  return theoryOf(seen).layers.flatMap(({ degree }) => (levels.has(degree) ? [] : [degree]));
}
