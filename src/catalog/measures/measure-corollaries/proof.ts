import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { adversary } from './adversary';
import type { learner } from './learner';

export const proof: Proof<typeof adversary | typeof learner> = {
  classes: line(
    tex`*Non-union.* The reals that end in zeros are learnable, and so are the $0^e1\dots$ that $\varphi_e$ computes. So are [[coin-coding|their coins]].`,
    ({ e }) =>
      `The adversary’s own index is $${e}$, so its real opens with $0^{${e}}1$ and describes itself.`,
  ),
  search: line(
    tex`A learner of both kinds of coin gives a learner $N$ of both kinds of real. Try $N$ on $\sigma 0^k$ and $\sigma 1 0^k$.`,
    ({ k, guess }) =>
      `With $k = ${k}$, $N$ still says ${hyp(guess)} on both. If that lasts, it is wrong on one of two reals that end in zeros.`,
  ),
  extend: line(
    tex`If it ever changes its mind, extend $\sigma$ that way. It fails on a real of one kind or the other.`,
    ({ changes, guess, length }) =>
      `$N$ switches to ${hyp(guess)}, its mind change number ${changes}. The real now has ${plural(length, 'bit')}.`,
  ),
  query: line(
    tex`*Finitely many queries.* If $A \le_T B'$, answer them from a $B$-computable approximation to $A$. The answers settle (Lemma 4.6).`,
    ({ e, steps, halts, guess }) =>
      e === undefined
        ? `No 1 has come, so there is nothing to ask yet. Guess ${hyp(guess)}.`
        : `The one query is whether $\\varphi_{${e}}(0)$ halts. Within ${plural(steps, 'step')} it ${halts ? 'does' : 'does not'}, so guess ${hyp(guess)}.`,
  ),
  high: line(
    tex`Take $B' \equiv_T A \oplus \emptyset'$. If $A$ learns all measures so, $B$ is [[high]], and $\emptyset'' \le_T A \oplus \emptyset'$.`,
  ),
  low: line(tex`*Low oracles.* An oracle that helps with some class of reals helps with their coins.`),
  open: line(
    '*Open.* Can an oracle help with measures and not with reals? If one BC-learns all computable functions, does it learn all computable measures?',
  ),
};
