import { hyp, line, plural, tex, waitingLine, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import type { onBuiltText } from './learners';

export const proof: Proof<typeof adversary | typeof onBuiltText> = {
  start: line(
    tex`For the learner $N$ with index $e$, let $\sigma_0 = e$. The trunk $\varphi_{g(e)}$ is the union of $\sigma_0, \sigma_1, \dots$`,
    ({ e, trunk }) => tex`The learner is ${hyp(e)}, and the trunk is ${hyp(trunk)}.`,
  ),
  branch: line(
    tex`The branch $\varphi_{h(e,k)}$ continues $\sigma_k$. At place $x$ it takes the least $a$ whose guess exceeds $x$, or repeats the guess for some $b < a$.`,
    ({ k, text, guess, rival }) =>
      rival === undefined
        ? `Branch $${k}$ takes $${text.last}$ at place $${text.length - 1}$: the guess ${hyp(guess)} escapes.`
        : `Branch $${k}$ takes $${text.last}$ at place $${text.length - 1}$: the guess ${hyp(guess)} collides with that for $${rival}$.`,
  ),
  search: line(
    tex`Meanwhile [[dovetail]] for a proper extension of $\sigma_k$ on which the guess of $N$ gives a wrong value.`,
    ({ k, examined }) =>
      tex`No wrong value has been seen on ${plural(examined, 'extension')} of $\sigma_{${k}}$.`,
  ),
  found: line(
    tex`The first found is $\sigma_{k+1}$. If there always is one, $N$ is inconsistent infinitely often on the trunk.`,
    ({ k, input, guess, x }) =>
      tex`On a string of length $${input.length}$, the guess ${hyp(guess)} is wrong at $${x}$. That string is $\sigma_{${k}}$.`,
  ),
  stuck: line(
    tex`If the trunk is stuck at $\sigma_k$, a guess that [[recurs]] on branch $k$ comes almost only at collisions. There it has no value, or $\sigma_{k+1}$ would exist.`,
  ),
  explain: line(
    tex`The infinite trunks form $C_1$, and the last branches of stuck trunks $C_2$. Both are [[Ex]]: read $e = f(0)$, simulate one stage for each datum, and output $g(e)$ for $C_1$, or the latest $h(e,k)$ for $C_2$.`,
    ({ trunk, branch }) =>
      `The learner of $C_1$ outputs ${hyp(trunk)}, and the learner of $C_2$ outputs ${hyp(branch)}.`,
  ),
  learn: line(
    tex`For their union, follow the first learner when the trunk has just grown, and the second otherwise. One index recurs.`,
    ({ guess, grown }) =>
      `The trunk has ${grown ? 'just' : 'not'} grown, so the confident learner outputs ${hyp(guess)}.`,
  ),
  union: line(
    tex`*Theorem 55.* An Ex learner is almost always right, and so essentially class consistent. Thus $C_1$ and $C_2$ each have such a learner, and their union has none.`,
  ),
  awaited: line(
    'A trunk that stops growing, or a branch that never begins, is in neither class.',
    ({ x }) => `The text has no value at $${x}$ yet.`,
  ),
  waiting: waitingLine(tex`Only total learners $N$ need to be defeated.`),
};
