import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  guess: line(
    tex`Let $M'$ be the learner $M$ with each guess [[pad|padded]] by the number of smaller ones before it.`,
    ({ n, datum, a }) => `$f(${n}) = ${datum}$, and $M'$ says ${hyp(a)}.`,
  ),
  grow: line(
    tex`Let $\psi_a$ follow $\varphi_a$. It takes on a prefix only if $M'$ says $a$ there, and all its guesses up to there fit.`,
    ({ a, length }) =>
      tex`$M'$ says ${hyp(a)} again further along that program, so $\psi_{${a}}$ grows to ${plural(length, 'value')}.`,
  ),
  list: line(
    tex`List the nonempty $\psi_a$ as $f_0, f_1, \dots$, in the order in which they get a value.`,
    ({ a, length, place }) =>
      tex`$M'$ says ${hyp(a)} on the first ${plural(length, 'value')} of that program. They are listed as $f_{${place}}$.`,
  ),
};
