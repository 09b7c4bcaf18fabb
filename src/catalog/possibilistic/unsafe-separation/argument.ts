import { pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { decimal, ONE, type Degree } from '../lib/degrees';
import { allOf, type Taught } from '../lib/evidence';
import { BOTH_QUERIES, FRAMEWORKS, SAFETY, WEIGHTED_THEORIES } from '../lib/setting';
import { targetOf } from '../lib/target';
import type { construction } from './construction';

type Values = Taught & { flood: Degree };
type Seen = RunOf<typeof construction, Values>;

/** Whether, as in the proof, all of k has degree 1 and stands above the inconsistency. */
const isAsInProof = ({ steps, values }: Seen) =>
  steps('sink').some(({ water }) => water < ONE) &&
  targetOf(values.theory).pairs.every(({ degree }) => degree === ONE);

export const argument: Argument<typeof construction, Values> = {
  setting: {
    theories: WEIGHTED_THEORIES,
    queries: BOTH_QUERIES,
    frameworks: { text: `${FRAMEWORKS} ${SAFETY}` },
    spoilt: {
      text: tex`Take a framework $\mathfrak F$ that is hard to learn and has only consistent targets, and a new atom $z$. The framework $\mathfrak F^\bot$ also allows the formulas $z$ and $\neg z$. Its legal targets are the sets $k \cup \{z, \neg z\}$ with $k$ legal in $\mathfrak F$, and so $k$ alone is not one. We show that $\mathfrak F^\bot$ is easy and that $\mathfrak F^\bot_\pi$ is hard. For that, let $t_k$ give the formulas of $k$ the degree $1$, and give $z$ and $\neg z$ the degree $0.1$.`,
    },
    picture: {
      text: tex`The *inconsistency* $\mathrm{inc}(t)$ is the valuation of the contradiction $\bot$. The cuts up to there entail everything, and are drawn as ${pointer('water', thing.shape('water'))}. ${pointer('Each column', thing.chart(0))} is a clause of $k$, and turns green where the hypothesis $h$ has it above the water. No run can show hardness, so an easy Horn theory stands in for $k$.`,
      evidence: ({ steps }) => steps('sink')[0] && {},
    },
  },
  claims: {
    'hard-exists': {
      text: tex`Some framework $\mathfrak F$, whose targets are all consistent, is not learnable in polynomial time.`,
      cited: 'Konev, Lutz, Ozaki and Wolter 2018, Theorem 68, as the paper cites it',
      why: [
        tex`The source shows that membership and equivalence queries of polynomial total size cannot learn the theories of the description logic EL. That is a small part of first-order logic. Every EL theory has a model, and we need nothing else about it. What we use about cuts holds there too, with structures in place of truth assignments. The atom $z$ is then a new relation symbol with no arguments.`,
      ],
    },
    easy: {
      text: tex`$\mathfrak F^\bot$ is learnable in constant time.`,
      why: [
        tex`Each legal target holds $z$ and $\neg z$, and so has no model. All theories without a model are equivalent. So the fixed output $\{z, \neg z\}$, or $\{\bot\}$ for short, is always right.`,
      ],
      evidence({ steps }) {
        const [spoil] = steps('spoil');
        return spoil?.accepted
          ? {
              step: spoil.step,
              lights: [thing.chart(1)],
              text: tex`The classical teacher accepts $\{\bot\}$ at once.`,
            }
          : undefined;
      },
      holds: ({ steps }) => steps('spoil')[0]?.accepted,
    },
    buried: {
      text: tex`$t_k$ is legal in $\mathfrak F^\bot_\pi$. Its cuts up to $0.1$ are inconsistent, and each higher cut is $k$. So any $h \equiv t_k$ has $\mathrm{inc}(h) = 0.1$, and its formulas above that are equivalent to $k$.`,
      uses: ['hard-exists', 'cuts-decide'],
      why: [
        tex`Without its degrees, $t_k$ is the legal target $k \cup \{z, \neg z\}$. That is also its cut at each degree up to $0.1$. Above $0.1$ only $k$ is left, which is consistent.`,
        tex`Equivalent theories have equivalent cuts. So the cuts of $h$ are inconsistent up to $0.1$, and equivalent to $k$ from there to $1$. The formulas of $h$ above $0.1$ form one of these higher cuts.`,
      ],
      evidence(seen) {
        const [drain] = seen.steps('drain');
        if (!drain || !isAsInProof(seen)) return undefined;
        return {
          step: drain.step,
          lights: [thing.chart(0)],
          text: tex`The contradiction has degree $${decimal(seen.values.flood)}$, and $\mathrm{inc}(h) = ${decimal(drain.inconsistency)}$. The part of $h$ above it is equivalent to $k$.`,
        };
      },
      holds: (seen) =>
        isAsInProof(seen)
          ? allOf(
              seen.steps('drain'),
              ({ same, inconsistency }) => same && inconsistency === seen.values.flood,
            )
          : undefined,
    },
    'answer-membership': {
      text: tex`With a classical teacher for $k$, we can answer every membership query about $t_k$.`,
      uses: ['buried', 'cuts-decide'],
      why: [
        tex`Take a query $(\varphi, \alpha)$. If $\alpha \le 0.1$, say yes, since that cut entails everything. Otherwise the cut is $k$. If $\varphi$ is $z$ or $\neg z$, say no: $k$ has a model, in which the new atom may be given either value. For any other $\varphi$, ask the teacher of $k$.`,
      ],
    },
    'answer-equivalence': {
      text: tex`With the same teacher, we can answer every equivalence query about $t_k$ with a true counterexample, or else find a theory equivalent to $k$.`,
      uses: ['buried', 'answer-membership', 'top-cut'],
      why: [
        tex`Take a hypothesis $h$. If it has the pair $(z, 1)$ or $(\neg z, 1)$, return that pair, which $t_k$ does not entail.`,
        tex`Otherwise its cut $h^*_1$ has only formulas of $\mathfrak F$, and we offer it to the teacher of $k$. On a yes, we have learnt $k$. On a counterexample $\varphi$, return $(\varphi, 1)$. The cut of $t_k$ at $1$ is $k$, so just one of $h$ and $t_k$ entails this pair.`,
      ],
    },
    reduction: {
      text: tex`A polynomial learner for $\mathfrak F^\bot_\pi$ would give a polynomial learner for $\mathfrak F$.`,
      uses: ['buried', 'answer-membership', 'answer-equivalence'],
      why: [
        tex`Faced with a teacher for $k$, run that learner and answer its queries in this way. Until we have learnt $k$, it hears only true answers about the legal target $t_k$. If it stops first, it has an $h \equiv t_k$, and we output the formulas of $h$ above $0.1$.`,
        tex`$t_k$ is hardly larger than $k$. Each counterexample that we return is of constant size, or hardly larger than one from the real teacher. Each query costs at most one real query and some copying. So the time is polynomial.`,
      ],
    },
  },
  conclusion: {
    text: tex`$\mathfrak F$ has no polynomial learner, so $\mathfrak F^\bot_\pi$ has none, although $\mathfrak F^\bot$ has one. The cause is that the cut $k$ is no legal target of $\mathfrak F^\bot$. This is why the main theorem asks for a safe framework.`,
  },
};
