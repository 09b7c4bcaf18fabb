import { hyp, line, plural, tex, type Proof } from '../../../kit/words';
import type { conservativeLearner } from './conservative-learner';
import type { exLearner } from './ex-learner';

export const proof: Proof<typeof exLearner | typeof conservativeLearner> = {
  listen: line(
    tex`$\Rightarrow$ Run the conservative learner $M$, and keep all its conjectures.`,
    ({ index }) => `$M$ says ${hyp(index)}.`,
  ),
  earliest: line(
    tex`Ask [[K|the halting problem]] which of them contain the data, and output the earliest.`,
    ({ index, found }) =>
      found
        ? `${hyp(index)} is the earliest that contains all the data.`
        : `None is yet seen to contain all the data, so repeat $M$’s conjecture, ${hyp(index)}.`,
  ),
  settles: line(
    tex`Only the index that [[recurs]] contains all of the target. Each earlier one loses a datum, so the output settles.`,
  ),
  lock: line(
    tex`$\Leftarrow$ Given an [[Ex]] learner $M$ that may ask $K$, search the data for a [[locking|locking sequence]] $\sigma$.`,
    ({ guess, moved }) =>
      moved
        ? tex`There is a new candidate $\sigma$, on which $M$ says ${hyp(guess)}.`
        : tex`$\sigma$ still holds $M$ to ${hyp(guess)}.`,
  ),
  retract: line(
    tex`If a “no” from $K$ that led to $\sigma$ is retracted, go back.`,
    ({ index }) => tex`$K$ has corrected itself, so that mind change was not real. Go back to ${hyp(index)}.`,
  ),
  guard: line(
    tex`Output a *guarded* copy of $W_{M(\sigma)}$. It stops at such a retraction, and waits while its members seem to change $M$’s mind after $\sigma$.`,
    ({ index, size }) => `Output ${hyp(index)}. It has listed ${plural(size, 'member')} so far.`,
  ),
  harmless: line(
    tex`One $\sigma$ recurs. Any other copy lacks part of the target or stalls, so it covers no infinite target.`,
  ),
};
