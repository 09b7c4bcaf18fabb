// The words that the proof asks a sample to hold.
import { firstDifference, firstWordsTo, NOWHERE, type Automaton } from './automata';

/** A rich sample for the language of a minimal automaton. Others are rich too, so a learner may well be right sooner. */
export function richSample(target: Automaton): Set<string> {
  const leaders = firstWordsTo(target);
  const sample = new Set(leaders.filter((_, state) => target.accepting[state]));
  target.next.forEach((to, edge) => {
    if (to === NOWHERE) return;
    const candidate = leaders[edge >> 1] + (edge & 1);
    sample.add(candidate + firstDifference(target, target, [to, NOWHERE]));
    leaders.forEach((leader, state) => {
      const ending = firstDifference(target, target, [to, state]);
      if (ending !== undefined) sample.add(candidate + ending).add(leader + ending);
    });
  });
  return sample;
}
