import type { TextPlan } from '../../../kit/entry';
import { hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import type { construction } from './construction';

const [ORDINARY, FIXED_POINT] = [thing.part(0), thing.part(1)];

export const argument: Argument<typeof construction, { text: TextPlan }> = {
  setting: {
    learner: {
      text: tex`Write $\varphi_k$ for the function that program $k$ computes, and $M_k$ for the same program as a learner: it is given a string of values $f(0), \dots, f(n)$, and guesses a program for $f$. It learns $f$ *partially* if just one guess [[recurs]], that is, comes infinitely often, and that is a program for $f$.`,
    },
    consistency: {
      text: tex`A learner is [[consistent]] if on every string it makes a guess, and that program halts on all places of the string with the values given there. The *table* of a string is such a guess: a program that gives the string, and then zeros.`,
    },
    aim: {
      text: tex`Many proofs take a learner and build a function on which it fails. Could one recipe do so for all learners? A *diagonaliser* is a total computable $r$ that turns each $k$ into a program $r(k)$, meant to defeat $M_k$. We show that if every $\varphi_{r(k)}$ is total, some learner is not defeated.`,
    },
    tables: {
      text: tex`One diagonaliser plays against ${pointer('an ordinary learner', ORDINARY)}, and against ${pointer('the learner that we build', FIXED_POINT)}, called the *fixed point*. Each table shows the data, and the guess that follows each datum. Between them is the *prediction*: the value that the guess before gives at that place.`,
    },
  },
  claims: {
    knows: {
      text: tex`There is a learner $M_e$ that runs $\varphi_{r(e)}$ on all places of its string. It says $r(e)$ if the values agree, and the table of the string if they do not.`,
      uses: ['fixed-point'],
      why: [
        tex`From any $k$ we can write down a learner $g(k)$ that computes $r(k)$, runs $\varphi_{r(k)}$ on the places of its string, and answers in this way. The map $g$ is total and computable. So by the recursion theorem some $e$ has $M_e = M_{g(e)}$: this learner checks the function that is meant to defeat itself.`,
      ],
      evidence({ steps }) {
        const [start] = steps('start');
        return (
          start && {
            lights: [FIXED_POINT],
            text: `The learner is ${hyp(start.e)}, and the diagonaliser turns it into ${hyp(start.plan)}.`,
          }
        );
      },
    },
    consistent: {
      text: tex`$M_e$ answers on every string, and is consistent.`,
      uses: ['knows'],
      why: [
        tex`Every $\varphi_{r(k)}$ is total, and so $\varphi_{r(e)}$ is, even if its program asks $M_e$ questions. Hence the comparison ends. The learner says $r(e)$ only after seeing it give all the data, and a table gives them too.`,
      ],
      evidence({ steps }) {
        const [first] = steps('table');
        return (
          first && {
            step: first.step,
            lights: [FIXED_POINT],
            text: tex`After ${plural(steps('agree').length, 'value')} the data leave $\varphi_{r(e)}$, and $M_e$ turns to the table ${hyp(first.index)}.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('table')[0] && steps('agree').every(({ step }) => step < steps('table')[0].step),
    },
    learns: {
      text: tex`$M_e$ learns $\varphi_{r(e)}$ partially.`,
      uses: ['knows', 'consistent'],
      why: [
        tex`On the values of $\varphi_{r(e)}$, every comparison ends in agreement. So every guess is $r(e)$. It is the only one that recurs, and it is a program for that function.`,
      ],
      evidence({ steps, point }) {
        const agreed = steps('agree').filter(({ step }) => step <= point.step);
        if (agreed.length < 2 || steps('table')[0]) return undefined;
        return {
          lights: [thing.part(1, thing.row(2))],
          text: tex`$M_e$ has read ${plural(agreed.length, 'value')} of $\varphi_{r(e)}$, and has said ${hyp(agreed[0].index)} each time.`,
        };
      },
      holds: ({ steps, values }) =>
        values.text.kind === 'typed' ? undefined : steps('agree')[0] && !steps('table')[0],
    },
  },
  conclusion: {
    text: tex`$M_e$ consistently learns the very function that was built against it. So a diagonaliser must give up totality for some learners. That of Theorem 61 does: against a learner that does not always answer, its functions need not be total.`,
    see: {
      entry: 'no-total-uniform-diagonaliser',
      preset: 'a patient adversary',
      at: { stage: 12 },
      label: 'See a diagonaliser that is not total',
    },
  },
};
