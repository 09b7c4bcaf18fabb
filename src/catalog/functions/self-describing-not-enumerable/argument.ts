import { pair } from '../../../kit/mathematics';
import { hyp, plural, pointer, subscript, tex, thing, type Argument } from '../../../kit/words';
import { FAMILY, type construction, type learner } from './construction';

type Source = typeof construction | typeof learner;

const memberRow = (i: number) => `f${subscript(i)}`;

export const argument: Argument<Source> = {
  setting: {
    class: {
      text: tex`Write $\varphi_e$ for the function that program $e$ computes. A total function $f$ is [[self-describing]] if $f(0)$ is a program for $f$, so that $f = \varphi_{f(0)}$. If program $e$ gives the values $e, 0, 0, \dots$, that function is one. A function whose first value is a program that never halts is not.`,
    },
    aim: {
      text: tex`A learner reads $f(0), f(1), \dots$ and guesses a program after each value. It learns $f$ *partially* if just one guess comes infinitely often, and that is a program for $f$. It is [[confident]] if just one guess does so on every sequence of values. We show that the class has such a learner, and yet fits in no list.`,
    },
    family: {
      text: tex`By a list we mean total functions $f_0, f_1, \dots$ such that one program computes $f_i(x)$ from $i$ and $x$. The usual diagonal $x \mapsto f_x(x) + 1$ is missing from the list, but it need not be in the class. So we keep place $0$ for a program, and beat each $f_i$ one place further on.`,
    },
    table: {
      text: tex`Each ${pointer('row', thing.every('row'))} of the table is a function, and each column a place $x$. The top row is the *diagonal* that we build, and the members of the list stand under it. In row $f_i$, the tinted cell is the one at place $i + 1$.`,
      evidence: ({ steps }) => steps('own')[0] && {},
    },
  },
  claims: {
    learnt: {
      text: tex`The learner that always guesses $f(0)$ is confident, and learns every self-describing function.`,
      why: [
        tex`On any sequence it makes one guess for ever, so just one guess comes infinitely often. If $f$ is self-describing, that guess is a program for $f$, by the definition of the class.`,
      ],
      evidence({ steps }) {
        const guesses = steps('learn');
        const last = guesses.at(-1);
        return (
          last && {
            step: last.step,
            lights: [thing.index(last.guess)],
            text: `The learner has read ${plural(guesses.length, 'value')}, and its only guess has been ${hyp(last.guess)}.`,
          }
        );
      },
      holds: ({ steps }) => steps('learn')[0] && new Set(steps('learn').map(({ guess }) => guess)).size === 1,
    },
    member: {
      text: tex`There is an $e$ with $\varphi_e(0) = e$ and $\varphi_e(x + 1) = f_x(x + 1) + 1$ for all $x$. This function is self-describing.`,
      uses: ['fixed-point'],
      why: [
        tex`From any number $e$ we can write down a program that gives $e$ at $0$, and $f_x(x + 1) + 1$ at $x + 1$. It calls the one program of the list. By the recursion theorem, some $e$ computes the same function as the program that is written from it.`,
        tex`Every $f_x$ is total, so $\varphi_e$ is total. Its first value is $e$, which is a program for it.`,
      ],
      evidence({ steps }) {
        const [own] = steps('own');
        return (
          own && {
            step: own.step,
            lights: [thing.cell(own.e, 0)],
            text: `The program is ${hyp(own.e)}, and its first value is $${own.e}$.`,
          }
        );
      },
      holds: ({ steps, look }) =>
        steps('own')[0] && look().observer.value(steps('own')[0].e, 0) === steps('own')[0].e,
    },
    missing: {
      text: tex`$\varphi_e$ is none of the $f_i$.`,
      uses: ['member'],
      why: [
        tex`For each $i$, both functions have a value at $i + 1$, and that of $\varphi_e$ is larger by $1$.`,
      ],
      evidence({ steps, point }) {
        const last = steps('differ').findLast(({ step }) => step <= point.step);
        if (!last) return undefined;
        const { i, value, step } = last;
        return {
          step,
          lights: [thing.cell(memberRow(i), i + 1), thing.cell(steps('own')[0].e, i + 1)],
          text: tex`$f_{${i}}(${i + 1}) = ${value - 1}$, while $\varphi_e(${i + 1}) = ${value}$.`,
        };
      },
      holds: ({ steps, look }) =>
        steps('differ')[0] &&
        steps('differ').every(({ i, value }) => look().observer.value(FAMILY, pair(i, i + 1)) !== value),
    },
  },
  conclusion: {
    text: tex`The self-describing functions have a confident partial learner, and every list of total functions misses one of them. So a numbering that holds the whole class, such as that of Theorem 42, must hold functions that are not total.`,
  },
};
