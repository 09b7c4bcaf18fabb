import { grouped, hyp, thing, type Exhibit, type RunOf } from '../../../kit/words';

/** The index that a learner has output most in the second half of a run, by default the run's own learner. */
export function commonestOutput({ outputs, end }: Pick<RunOf<never>, 'outputs' | 'end'>, by?: string) {
  const channel = outputs(by);
  const length = channel?.outputs.lengthAt(end.step) ?? 0;
  const counts = new Map<number, number>();
  for (let row = length >> 1; row < length; row++) {
    const index = channel!.indexAt(row);
    counts.set(index, (counts.get(index) ?? 0) + 1);
  }
  const [index, times = 0] = [...counts].sort((a, b) => b[1] - a[1]).at(0) ?? [];
  if (index === undefined || times < 3) return undefined;
  return { index, share: `${grouped(times)} of the last ${grouped(length - (length >> 1))} outputs` };
}

/** Evidence for “one index recurs”, in an entry whose second chart shows the outputs before and after. */
export function showCommonest(seen: Pick<RunOf<never>, 'outputs' | 'end'>): Exhibit | undefined {
  const found = commonestOutput(seen);
  return (
    found && {
      step: seen.end.step,
      lights: [thing.chart(1, thing.lane(found.index))],
      text: `${hyp(found.index)} makes up ${found.share} of the new learner.`,
    }
  );
}
