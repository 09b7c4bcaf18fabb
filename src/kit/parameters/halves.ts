// For a theorem with a learner and an adversary, of which the user chooses one to run.
import { choice } from '../../core/run/parameters';
import type { Parameter } from '../../core/run/parameters';

/** Each argument is a sentence on that half. */
export const halfParameter = (adversary: string, learner: string) =>
  choice('Half', 'Which half of the proof is run.', { adversary, learner });

/** Puts a field in the set-up only while the choice `key` has one of those values. */
export const onlyWith =
  (key: string, ...values: string[]) =>
  <T>(parameter: Parameter<T>): Parameter<T> => ({ ...parameter, when: { key, is: values } });

export const forAdversary = onlyWith('half', 'adversary');
export const forLearner = onlyWith('half', 'learner');
