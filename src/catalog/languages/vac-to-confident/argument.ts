import { assess } from '../../../kit/verdicts';
import { hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { showCommonest } from '../lib/commonest-output';
import type { learner } from './learner';

const [CURVES, RACE] = [thing.chart(0, thing.part(0)), thing.chart(0, thing.part(1))];

export const argument: Argument<typeof learner> = {
  setting: {
    given: {
      text: tex`A [[learner]] reads a [[text]] for a set $L$, and outputs an [[index]] $e$ after each datum. It is right if $W_e = L$. We are given a [[Vac|vacillatory]] learner $M$ of a class. On each text for a member, it uses finitely many indices, and from some point on only right ones. It may switch between those for ever. On other texts it may do anything.`,
    },
    aim: {
      text: tex`We want a [[confident]] partial learner $M'$. On *every* text exactly one of its outputs must [[recurs|recur]], that is, come infinitely often. On the class, that one must be right. $M$ itself will not do: it may have two recurring indices on one text, and none on another.`,
      see: {
        entry: 'vac-to-confident',
        preset: 'no maximum',
        at: { stage: 36 },
        label: 'A text on which no output of M recurs',
      },
    },
    plan: {
      text: tex`By Theorem 17, we need not find a right index. It is enough to output *bounds*, so that exactly one bound $d$ recurs on every text, and on the class $L$ is one of $W_0, \dots, W_d$. A race between these sets does the rest. Our bound is the *maximum*: the largest index that $M$ has output so far.`,
      see: { entry: 'upper-bound-suffices', label: 'Theorem 17' },
    },
    picture: {
      text: tex`${pointer('The dots', `${CURVES} ${thing.curve('guess')}`)} are the outputs of $M$, and ${pointer('the line', `${CURVES} ${thing.curve('maximum')}`)} is their maximum. ${pointer('The bars', RACE)} show the race: how far each set up to the bound has agreed with the data. ${pointer('The lanes', thing.chart(1))} show the outputs of $M$ above those of $M'$.`,
    },
  },
  claims: {
    settles: {
      text: tex`If the maximum rises only finitely often, its last value is the only bound that recurs.`,
      why: [
        tex`After the last rise, the bound is that value at every stage. Any other bound comes only among the finitely many stages up to then.`,
      ],
      evidence({ steps, end }) {
        const last = steps('rise').at(-1);
        if (!last || 2 * last.stage >= end.stage) return undefined;
        return {
          step: end.step,
          lights: [`${CURVES} ${thing.curve('maximum')}`],
          text: `The maximum last rose at stage ${last.stage}. Every bound since has been $${last.guess}$.`,
        };
      },
      holds({ steps }) {
        const last = steps('rise').at(-1);
        return last && steps('race').every(({ stage, bound }) => stage <= last.stage || bound === last.guess);
      },
    },
    rises: {
      text: tex`If it rises infinitely often, $0$ is the only bound that recurs.`,
      why: [
        tex`Each rise gives the bound $0$, so $0$ recurs. A number $d > 0$ is the bound only while the maximum is $d$. The maximum never falls, and in time it passes $d$. So $d$ is the bound finitely often.`,
      ],
      evidence({ steps, end }) {
        const last = steps('rise').at(-1);
        if (!last || steps('rise').length < 3 || 2 * last.stage < end.stage) return undefined;
        return {
          step: last.step,
          lights: [CURVES],
          text: `The maximum has risen ${plural(steps('rise').length, 'time')}, now to $${last.guess}$. Each time the bound was $0$.`,
        };
      },
      holds: ({ steps }) => steps('rise').every(({ stage }) => (steps('race').at(stage)?.bound ?? 0) === 0),
    },
    above: {
      text: tex`On a text for a member $L$ of the class, the recurring bound is at least as large as some index of $L$.`,
      uses: ['settles'],
      why: [
        tex`There $M$ uses finitely many indices. So the maximum stops rising, and the bound that recurs is the largest of them. It may be an early mistake. But $M$ also outputs a right index, and that is no larger.`,
      ],
      evidence({ steps, source, look, end }) {
        const last = steps('stay').at(-1);
        if (!last || last.stage < end.stage || !source?.target) return undefined;
        if (assess(look(), source, last.guess).is !== 'right') return undefined;
        return {
          step: end.step,
          lights: [CURVES, `${RACE} ${thing.bar(last.guess)}`],
          text: `The bound is $${last.maximum}$. The latest output of $M$, ${hyp(last.guess)}, is no larger, and is seen to agree with the target.`,
        };
      },
      holds: ({ steps }) => steps('stay')[0] && steps('stay').every(({ guess, maximum }) => guess <= maximum),
    },
    raced: {
      text: tex`On every text exactly one output of $M'$ recurs, and on the class it is right.`,
      uses: ['settles', 'rises', 'above', 'race-below-a-bound'],
      why: [
        tex`By the first two claims, exactly one bound $d$ recurs on every text. So the race of Theorem 17 has exactly one recurring output. On the class, $L$ is one of $W_0, \dots, W_d$ by the third claim, and so that output is an index of $L$.`,
      ],
      evidence: showCommonest,
    },
  },
  conclusion: {
    text: tex`$M'$ is a confident partial learner of every class that $M$ learns vacillatorily. In particular that covers every [[Ex|explanatorily]] learnable class, where $M$ ends with a single right index.`,
  },
};
