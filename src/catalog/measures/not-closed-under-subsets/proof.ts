import { hyp, line, tex, type Proof } from '../../../kit/words';
import type { construction } from './construction';

export const proof: Proof<typeof construction> = {
  large: line(
    tex`To learn the large class $D$, wait for the first $1$. After $0^j1$, guess $\nu_j$.`,
    ({ j, guess }) => `After $0^{${j}}1$ the learner for $D$ says ${hyp(guess)}, and never changes its mind.`,
  ),
  read: line(
    tex`Run a learner $N$ for the subclass $C$ on $X_{2i}$. If its guess gives $0^{2i}1$ the mass $1/2$, read that as $i \in A$, and the mass $1$ as $i \notin A$.`,
    ({ i, guess, says, member }) =>
      `For $i = ${i}$, $N$ says ${hyp(guess)}, which ${says === undefined ? 'is not seen to give either mass' : `means $${i} ${says ? '\\in' : '\\notin'} A$`}. In fact $${i}$ is ${member ? '' : 'not '}in $A$.`,
  ),
};
