import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { conservativeLearner } from './conservative-learner';
import type { exLearner } from './ex-learner';

export const proof: Proof<typeof exLearner | typeof conservativeLearner> = {
  listen: line(
    tex`$\Rightarrow$ Run the conservative learner $M$, and keep all its conjectures.`,
    ({ index }) => `$M$ says ${hyp(index)}.`,
  ),
  earliest: line(
    tex`Ask $K$ which of them list all the data, and output the earliest. If none does, repeat the latest.`,
    ({ index, found }) =>
      found
        ? `${hyp(index)} is the earliest that lists all the data.`
        : `None is yet seen to list all the data, so repeat $M$’s conjecture, ${hyp(index)}.`,
  ),
  lock: line(
    tex`$\Leftarrow$ If the chain is empty, start it with the first datum. Otherwise try the next strings $\tau$ on the list of the last candidate $\sigma$. If $M(\sigma\tau)$ seems to differ from $M(\sigma)$, add a candidate: $\sigma\tau$ and the next member.`,
    ({ guess, moved }) =>
      moved
        ? tex`There is a new candidate $\sigma$, on which $M$ says ${hyp(guess)}.`
        : tex`$\sigma$ still holds $M$ to ${hyp(guess)}.`,
  ),
  retract: line(
    tex`If one of a candidate’s grounds proves false, drop it and all later candidates. Try no $\tau$ at this stage. If the chain is now empty, start it again with the present answers.`,
    ({ index }) =>
      tex`A “no” has proved false, so that mind change may not be real. Go back to ${hyp(index)}.`,
  ),
  guard: line(
    tex`Output the guarded copy of the last candidate.`,
    ({ index, size }) => `Output ${hyp(index)}. It has listed ${plural(size, 'member')} so far.`,
  ),
};
