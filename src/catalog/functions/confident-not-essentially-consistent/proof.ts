import { hyp, line, plural, tex, waitingLine, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import type { onBuiltText } from './learners';

export const proof: Proof<typeof adversary | typeof onBuiltText> = {
  start: line(
    tex`For the learner $N$ with index $e$, let $\sigma_0 = e$. The trunk $\varphi_{g(e)}$ is the union of $\sigma_0, \sigma_1, \dots$`,
    ({ e, trunk }) => tex`The learner is ${hyp(e)}, and the trunk’s program is ${hyp(trunk)}.`,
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
    tex`The first such string that is found is $\sigma_{k+1}$. Leave branch $k$ behind, and start branch $k + 1$.`,
    ({ k, input, guess, x }) =>
      tex`On a string of length $${input.length}$, the guess ${hyp(guess)} is wrong at $${x}$. That string is $\sigma_{${k}}$.`,
  ),
  explain: line(
    tex`The learners read $e = f(0)$, and run one stage of this construction for each datum. That of $C_1$ outputs $g(e)$, and that of $C_2$ the latest $h(e,k)$.`,
    ({ trunk, branch }) =>
      `The learner of $C_1$ outputs ${hyp(trunk)}, and the learner of $C_2$ outputs ${hyp(branch)}.`,
  ),
  learn: line(
    tex`The learner of the union follows the first when the trunk has just grown, and the second otherwise.`,
    ({ guess, grown }) =>
      `The trunk has ${grown ? 'just' : 'not'} grown, so the confident learner outputs ${hyp(guess)}.`,
  ),
  awaited: line(
    'A trunk that stops growing, or a branch that never begins, is in neither class.',
    ({ x }) => `The text has no value at $${x}$ yet.`,
  ),
  waiting: waitingLine(tex`Only total learners $N$ need to be defeated.`),
};
