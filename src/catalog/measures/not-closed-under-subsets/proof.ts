import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  atoms: line(
    tex`Let $\nu_j$ put all its mass on $0^j10^\omega$, and let $\mu_i$ be the average of $\nu_{2i}$ and $\nu_{2i+1}$.`,
  ),
  large: line(
    tex`The class $D$ of all of these is easy: after $0^j1$, guess $\nu_j$.`,
    ({ j, guess }) => `After $0^{${j}}1$ the learner for $D$ says ${hyp(guess)}, and never changes its mind.`,
  ),
  small: line(
    tex`The subclass $C$ has $\mu_i$ if $i \in A$, and $\nu_{2i}$ if not. So on $0^{2i}10^\omega$ it has just one right answer.`,
  ),
  read: line(
    tex`Run a learner $N$ for $C$ on that real. The mass that its guesses give $0^{2i}1$ ends up $1/2$ if $i \in A$, and $1$ if not.`,
    ({ i, guess, says, member }) =>
      `For $i = ${i}$, $N$ says ${hyp(guess)}, which ${says === undefined ? 'is not seen to give either mass' : `means $${i} ${says ? '\\in' : '\\notin'} A$`}. In fact $${i}$ is ${member ? '' : 'not '}in $A$.`,
  ),
  jump: line(
    tex`That limit can be found with $\emptyset''$. For $A = \emptyset'''$ it cannot, so $C$ has no BC learner.`,
  ),
};
