import { hyp, indexName, line, tex, type Proof } from '../../../kit/words';
import { learnerLine } from '../lib/learner-half';
import { escapeLines } from '../lib/lines';
import type { adversary, printedAdversary } from './adversary';
import type { learner, printedLearners } from './learner';

export const proof: Proof<
  typeof learner | typeof adversary | typeof printedAdversary | typeof printedLearners
> = {
  learn: learnerLine(
    tex`The learner of $L$ guesses $f(0)$ until a $0$ comes. From then on it guesses the values before that $0$, followed by zeros.`,
  ),
  start: line(
    tex`Against an iterative $N$, the adversary writes a function with its [[recursion-theorem|own index]] $e > 0$. The text begins with $e$. Until a collision, it is written to $\varphi_e$.`,
    ({ e }) => `The own index is ${indexName(e)}. The value $0$ is never tried.`,
  ),
  ...escapeLines({
    attempt: tex`With the text $\sigma$ before place $x$, give $N$ its last guess and $\langle x, v\rangle$, for $v = 1, 2, \dots$ in turn. Its answer is $N(\sigma v)$.`,
    escape: tex`*Escape:* if $N(\sigma v)$ is above all guesses along $\sigma$, append $v$ to the text.`,
    collide: tex`*Collision:* if $N(\sigma u) = N(\sigma v)$ for an earlier try $u$, the text takes $u$ and its twin takes $v$.`,
    tails: tex`Continue the text and its twin with zeros.`,
    waiting: tex`While $N$ is silent, the adversary waits.`,
  }),
  printed: line(
    tex`*Aside, not part of the proof.* The thesis has another class: the $f$ that $\varphi_{f(0)}$ computes but for exactly one *hole*, a place where it does not halt. Its adversary tries $0$ as well, and leaves $\varphi_e(1)$ undefined. A collision at a later place becomes the hole instead, and $\varphi_e(1)$ is filled in.`,
    ({ e }) => tex`The own index is ${indexName(e)}. Place $1$ of $\varphi_e$ will be held back.`,
  ),
  race: line(
    tex`*Aside.* An iterative learner of the thesis’s class guesses a [[patch]], which gives $f(h)$ at one place $h$ and runs $\varphi_e$ elsewhere, for $e = f(0)$. On a new place $x$ it runs $\varphi_e(x)$ and $\varphi_e(h)$ side by side, and patches the slower.`,
    ({ x, guess, last }) => {
      if (last < 0) return `The first value is $e$. The learner begins with ${hyp(guess)}.`;
      return guess === last
        ? tex`$\varphi_e(${x})$ answers first, so the learner keeps ${hyp(guess)}.`
        : `The patched place answers first, so it is no hole. The learner moves to ${hyp(guess)}.`;
    },
  ),
  wait: line(
    tex`*Aside.* That learner waits until one of the two halts. On a member of the thesis’s class, one does.`,
    ({ x, suspect }) =>
      tex`Neither $\varphi_e(${x})$ nor $\varphi_e(${suspect})$ has answered, so the learner waits.`,
  ),
};
