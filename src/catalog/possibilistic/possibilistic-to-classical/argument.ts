import { plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { decimal } from '../lib/degrees';
import { allOf } from '../lib/evidence';
import { BOTH_QUERIES, FRAMEWORKS, WEIGHTED_THEORIES } from '../lib/setting';
import type { construction, NegativeDegree } from './construction';

type Values = { relay: NegativeDegree };

const [LEARNER_SIDE, TEACHER_SIDE] = [thing.part(0), thing.part(1)];

export const argument: Argument<typeof construction, Values> = {
  setting: {
    theories: WEIGHTED_THEORIES,
    queries: BOTH_QUERIES,
    frameworks: {
      text: tex`${FRAMEWORKS} If $\mathfrak F$ is the [[Horn]] theories, then $\{(a \to b, 0.7)\}$ is legal in $\mathfrak F_\pi$, and $\{(a \lor b, 0.7)\}$ is not.`,
    },
    aim: {
      text: tex`We have a polynomial learner $A_\pi$ for $\mathfrak F_\pi$, and face a teacher with a classical target $k$. Let $t$ be $k$ with all degrees $1$, which is legal in $\mathfrak F_\pi$. We stand between the two, and play the teacher of $t$. We do not know $t$, so our answers must come from the real teacher. For a hypothesis $h$, we write $h^*$ for its formulas without their degrees.`,
    },
    picture: {
      text: tex`The chart shows one conversation twice: ${pointer('as the learner has it', LEARNER_SIDE)}, with degrees, and ${pointer('as the real teacher has it', TEACHER_SIDE)}, without. ${pointer('The bars', thing.chart(1))} show the degree to which $h$ entails each clause of $k$.`,
    },
  },
  claims: {
    membership: {
      text: tex`Our answers to membership queries are true of $t$.`,
      uses: ['all-degrees-one'],
      why: [
        tex`$t$ entails $(\varphi, \alpha)$ iff $k$ entails $\varphi$, whatever $\alpha$ is. That is just what we ask the real teacher.`,
      ],
      evidence({ steps }) {
        const [first] = steps('member');
        return (
          first && {
            step: first.step,
            lights: [LEARNER_SIDE, TEACHER_SIDE],
            text: `The learner has asked ${plural(first.queries, 'membership query', 'membership queries')} with degrees, and the teacher has heard as many without.`,
          }
        );
      },
    },
    'true-positive': {
      text: tex`If $k$ entails $\varphi$ and $h^*$ does not, then $(\varphi, 1)$ is a counterexample to $h \equiv t$.`,
      uses: ['all-degrees-one', 'cuts-decide'],
      why: [
        tex`$t$ entails $(\varphi, 1)$, since $k$ entails $\varphi$. The cut of $h$ at $1$ is part of $h^*$, so it does not entail $\varphi$. Hence $h$ does not entail $(\varphi, 1)$.`,
      ],
      evidence({ steps }) {
        const [first] = steps('positive');
        return (
          first && {
            step: first.step,
            lights: [LEARNER_SIDE, TEACHER_SIDE],
            text: `The teacher returns $${first.signature.tex(first.pair)}$. $t$ entails $${first.signature.pairTex(first.pair)}$, and $h$ does not.`,
          }
        );
      },
      holds: ({ steps }) => allOf(steps('positive'), ({ valid }) => valid),
    },
    'true-negative': {
      text: tex`If $h^*$ entails $\varphi$ and $k$ does not, then $(\varphi, \alpha)$ is a counterexample to $h \equiv t$, for the least degree $\alpha$ in $h$.`,
      uses: ['all-degrees-one', 'cuts-decide'],
      why: [
        tex`$\varphi$ is no tautology, so $h$ is not empty and has a least degree. Its cut there is all of $h^*$, so $h$ entails $(\varphi, \alpha)$. But $t$ entails $\varphi$ to no degree. The degree $1$ would not do here, as $h$ may entail $\varphi$ only weakly.`,
      ],
      see: { entry: 'possibilistic-to-classical', preset: 'always degree 1', label: 'See the degree 1 fail' },
      evidence({ steps, values }) {
        const [first] = steps('negative');
        if (!first || values.relay !== 'least degree') return undefined;
        return {
          step: first.step,
          lights: [LEARNER_SIDE, TEACHER_SIDE],
          text: `The least degree in $h$ is $${decimal(first.pair.degree)}$. $h$ entails $${first.signature.pairTex(first.pair)}$, and $t$ does not.`,
        };
      },
      holds: ({ steps, values }) =>
        values.relay === 'least degree' ? allOf(steps('negative'), ({ valid }) => valid) : undefined,
    },
    correct: {
      text: tex`The simulation stops, and its output $h^*$ is equivalent to $k$.`,
      uses: ['membership', 'true-positive', 'true-negative', 'all-degrees-one'],
      why: [
        tex`If the real teacher ever says yes to $h^*$, we are done, whether or not the degrees of $h$ are right. Until then, $A_\pi$ hears only what a teacher of $t$ might say. It learns $t$, so this cannot go on for ever. If it stops by itself, it does so with $h \equiv t$, and then $h^* \equiv k$.`,
      ],
      evidence({ steps, finding }) {
        const [output] = steps('output');
        if (!output || finding('equivalence')?.status !== 'exact') return undefined;
        return {
          step: output.step,
          lights: [thing.chart(1)],
          text: `The output has ${plural(output.clauses, 'clause')}, and is equivalent to $k$.`,
        };
      },
    },
    time: {
      text: tex`If all counterexamples are positive, as the paper assumes, the simulation takes polynomial time.`,
      uses: ['correct'],
      why: [
        tex`Each query of $A_\pi$ costs one real query and some copying. Its own time is polynomial in the sizes of $t$ and of the pairs that we hand back. Now $t$ is hardly larger than $k$, and $(\varphi, 1)$ hardly larger than $\varphi$.`,
      ],
    },
    variant: {
      text: tex`A variant is correct and polynomial for every $A_\pi$: offer and output the cut $h^*_1$ in place of $h^*$, and hand every counterexample $\varphi$ back as $(\varphi, 1)$.`,
      uses: ['membership', 'time', 'top-cut'],
      why: [
        tex`We need it because the least degree in $h$ is chosen by $A_\pi$, and might have very many digits. The run keeps to the paper’s $h^*$.`,
        tex`The cut of $t$ at $1$ is $k$. So if just one of $k$ and $h^*_1$ entails $\varphi$, then just one of $t$ and $h$ entails $(\varphi, 1)$. Hence $A_\pi$ hears only true answers, until the real teacher says yes to $h^*_1$ or $A_\pi$ stops with $h \equiv t$. Either way $h^*_1 \equiv k$.`,
        tex`Each pair that we hand back now has the degree $1$. So the time is polynomial, as it was for positive counterexamples.`,
      ],
    },
  },
  conclusion: {
    text: tex`In the variant, $A_\pi$ with us in between finds a theory equivalent to any legal $k$ in polynomial time. So it is a polynomial learner for $\mathfrak F$. We did not need $\mathfrak F$ to have any special property.`,
  },
};
