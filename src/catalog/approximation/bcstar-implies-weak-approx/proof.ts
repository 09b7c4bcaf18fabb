import { datumName, grouped, hyp, line, listed, tex, type Proof } from '../../../kit/words';
import type { learner } from './learner';

export const proof: Proof<typeof learner> = {
  output: line(
    tex`On the data $\sigma$, $M$ outputs a program that first lists the set $D$ of their numbers.`,
    ({ theirs, ours }) =>
      `$O$ outputs ${hyp(theirs)}. $M$ outputs ${hyp(ours)}, which lists the data and perhaps a tail.`,
  ),
  search: line(
    tex`The program then searches for a string $\tau$ of length $2|D|$, made of all of $D$ and pauses. For every $s \le |\sigma|$, $O$’s guess on $\tau$ followed by $s$ pauses must have $|\sigma|$ members or more.`,
    ({ n, steps }) =>
      tex`In ${grouped(steps)} steps no $\tau$ has kept $O$’s guesses at $${n}$ members or more. So far the guess is just the data.`,
  ),
  open: line(
    tex`If it finds one, the gate opens: it lists all numbers above those in $D$ too.`,
    ({ tau, n }) =>
      tex`After $\tau$ = ${listed(tau.length, (i) => datumName(tau[i])) || 'ε'} and up to $${n}$ pauses, $O$’s guesses have $${n}$ members or more. The tail is added.`,
  ),
};
