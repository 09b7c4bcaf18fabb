import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import type { learner } from './learner';

export const proof: Proof<typeof adversary | typeof learner> = {
  classes: line(
    tex`*Non-union.* By the [[recursion-theorem|recursion theorem]], let $e$ be an index of the real that we build. Start with $\sigma = 0^e1$.`,
    ({ e }) =>
      `The adversary’s own index is ${hyp(e)}, so its real opens with $0^{${e}}1$ and describes itself.`,
  ),
  search: line(
    tex`For $k = 1, 2, \dots$, try the learner $N$ on $\sigma 0^k$ and $\sigma 1 0^k$.`,
    ({ k, guess }) =>
      `With $k = ${k}$, $N$ still says ${hyp(guess)} on both. If that lasts, it is wrong on one of two reals that end in zeros.`,
  ),
  extend: line(
    tex`If its guess on one of them differs from that on $\sigma$, make that string the new $\sigma$, and search again.`,
    ({ changes, guess, length }) =>
      `$N$ switches to ${hyp(guess)}, its mind change number ${changes}. The real now has ${plural(length, 'bit')}.`,
  ),
  query: line(
    tex`*Finitely many queries.* Run the learner, and answer its queries from the current approximation to the oracle.`,
    ({ e, steps, halts, guess }) =>
      e === undefined
        ? `No 1 has come, so there is nothing to ask yet. Guess ${hyp(guess)}.`
        : `The one query is whether $\\varphi_{${e}}(0)$ halts. Within ${plural(steps, 'step')} it ${halts ? 'does' : 'does not'}, so guess ${hyp(guess)}.`,
  ),
};
