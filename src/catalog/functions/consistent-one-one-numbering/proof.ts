import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  guess: line(
    tex`Let $M'$ be the learner $M$ with each guess [[pad|padded]] by the number of smaller ones before it. On any input at most one guess of $M'$ [[recurs]].`,
    ({ n, datum, a }) => `$f(${n}) = ${datum}$, and $M'$ says $a =$ ${hyp(a)}.`,
  ),
  grow: line(
    tex`Let $\psi_a$ follow $\varphi_a$. It takes on a prefix only if $M'$ says $a$ there, and has been consistent all the way.`,
    ({ a, length }) =>
      tex`$M'$ says ${hyp(a)} again further along that program, so $\psi_{${a}}$ grows to ${plural(length, 'value')}.`,
  ),
  list: line(
    tex`List the nonempty $\psi_a$ as $f_0, f_1, \dots$, in the order in which they get a value.`,
    ({ a, length, place }) =>
      tex`$M'$ says ${hyp(a)} on the first ${plural(length, 'value')} of that program. They are listed as $f_{${place}}$.`,
  ),
  oneOne: line(
    tex`No function is listed twice, since $\psi_a$ gives away $a$: it is the guess of $M'$ on a finite $\psi_a$, and the recurring guess on a total one.`,
  ),
  covers: line(tex`On $f$ in the class some correct $a$ recurs, and then $\psi_a = f$.`),
  learnt: line(
    tex`On any total $\psi_a$, $M'$ is consistent and $a$ recurs. So $M'$ learns all total members.`,
  ),
};
