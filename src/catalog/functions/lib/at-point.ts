// What a run has done by its point, for the evidence of a proof.
import type { Conjectures } from '../../../kit/charts';
import type { Moment } from '../../../kit/words';

export const until = <Step extends Moment>({ step }: Moment, steps: readonly Step[]): Step[] =>
  steps.filter((each) => each.step <= step);

/** A learner's outputs up to that moment, in order. */
export const outputsUntil = ({ step }: Moment, learner: Conjectures | undefined): number[] =>
  learner?.indices().slice(0, learner.outputs.lengthAt(step)) ?? [];

export const timesIn = (indices: readonly number[], index: number): number =>
  indices.filter((each) => each === index).length;

/** The index that comes most often, and how often. */
export function commonest(indices: readonly number[]): { index: number; times: number } | undefined {
  const counts = new Map<number, number>();
  for (const index of indices) counts.set(index, (counts.get(index) ?? 0) + 1);
  const [first] = [...counts].sort((a, b) => b[1] - a[1]);
  return first && { index: first[0], times: first[1] };
}
