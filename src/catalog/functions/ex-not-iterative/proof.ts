import { hyp, line, tex, type Proof } from '../../../kit/words';
import { learnerLine } from '../lib/learner-half';
import { escapeLines } from '../lib/lines';
import type { adversary, printedAdversary } from './adversary';
import type { learner, printedLearners } from './learner';

export const proof: Proof<
  typeof learner | typeof adversary | typeof printedAdversary | typeof printedLearners
> = {
  learn: learnerLine(
    tex`$L$ is Ex: output $f(0)$ until a $0$ comes, and then the table of all values before it.`,
  ),
  start: line(
    tex`Against an iterative $N$, begin $\varphi_e$ with an [[recursion-theorem|own index]] $e > 0$.`,
    ({ e }) => `The fixed point is ${hyp(e)}. The value $0$ is never tried.`,
  ),
  ...escapeLines({
    attempt: tex`Give $N$ its last guess and each next value $v = 1, 2, \dots$ in turn.`,
    escape: tex`Keep a $v$ that lifts $N$ above all its guesses. If there always is one, nothing [[recurs]] on $\varphi_e \in L$.`,
    collide: tex`Otherwise two values lead to one guess, and $N$ has forgotten which it saw.`,
    tails: tex`Follow both with zeros. On these two members of $L$, it makes the same guesses for ever.`,
    waiting: tex`$N$ may be partial. With $L$ that is no help to it, since each string tried begins a member.`,
  }),
  printed: line(
    tex`*As printed,* the class is the $f$ that $\varphi_{f(0)}$ computes but for exactly one hole. The adversary keeps that hole at $1$ until a collision, and a silent $N$ stops it.`,
    ({ e }) => tex`The fixed point is ${hyp(e)}. Place $1$ of $\varphi_e$ will be held back.`,
  ),
  race: line(
    tex`That class seems to have an iterative learner. Its guess [[patch|patches]] one place $h$. On a new place $x$, race $\varphi_e(x)$ against $\varphi_e(h)$, and patch the loser.`,
    ({ x, guess, last }) => {
      if (last < 0) return `The first value is $e$. The learner begins with ${hyp(guess)}.`;
      return guess === last
        ? tex`$\varphi_e(${x})$ answers first, so the learner keeps ${hyp(guess)}.`
        : `The patched place answers first, so it is no hole. The learner moves to ${hyp(guess)}.`;
    },
  ),
  wait: line(
    'In that class one of the two must answer.',
    ({ x, suspect }) =>
      tex`Neither $\varphi_e(${x})$ nor $\varphi_e(${suspect})$ has answered, so the learner waits.`,
  ),
};
