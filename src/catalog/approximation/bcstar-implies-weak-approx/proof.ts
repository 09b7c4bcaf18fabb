import { datumName, grouped, hyp, line, listed, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  output: line(
    tex`Let $O$ be the $\mathrm{BC}^*$ learner. On $\sigma$, with [[content]] $D$, let $N$’s guess first list $D$.`,
    ({ theirs, ours }) => `$O$ says ${hyp(theirs)}. $N$ says ${hyp(ours)}: the data, and perhaps a tail.`,
  ),
  search: line(
    tex`It then searches for a $\tau$ of length $2|D|$ and content $D$ such that, after $\tau$ and any $s \le |\sigma|$ pauses, $O$’s guess has $|\sigma|$ members or more.`,
    ({ n, steps }) =>
      tex`In ${grouped(steps)} steps no $\tau$ has kept $O$’s guesses at $${n}$ members or more. So far the guess is just the data.`,
  ),
  open: line(
    tex`If it finds one, it lists everything above $\max D$ too.`,
    ({ tau, n }) =>
      tex`After $\tau$ = ${listed(tau.length, (i) => datumName(tau[i])) || 'ε'} and up to $${n}$ pauses, $O$’s guesses have $${n}$ members or more. The tail is added.`,
  ),
  finite: line(
    tex`If the target $L$ is finite there are finitely many $\tau$, and enough pauses make $O$’s guess finite on each. So for long $\sigma$ the search fails, and the guess is $L$.`,
  ),
  infinite: line(
    tex`If $L$ is infinite, then for large $D$ some $\tau$ extends a [[locking|locking sequence]], after which $O$’s guesses are infinite. So the search succeeds.`,
  ),
  weak: line(
    'The data with their tail approximate any infinite set, with the [[record|records]] as witnesses.',
  ),
};
