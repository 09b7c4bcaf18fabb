import type { Followed } from '../../../kit/charts';
import type { PeriodicSet } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import type { markedHoles } from './construction';

/** No run shows whether a set is cofinite: a marker may rest for any time on a number that is still to be listed. */
function outcome(set: PeriodicSet | undefined): string {
  if (!set)
    return 'The markers may rest on numbers that the program has yet to list. Write the set as in `N - {2, 5}` to have it decided.';
  if (!set.isCofinite) return '$W_d$ is coinfinite, so every marker comes to rest.';
  const gaps = set.exceptions.length;
  return `$W_d$ misses ${plural(gaps, 'number')}, so just ${plural(gaps + 1, 'marker comes', 'markers come')} to rest, and each filling is in the class.`;
}

/** `set` is W_d, if that is known outright. */
export function judgeHoles(holes: Followed<typeof markedHoles>, set: PeriodicSet | undefined): void {
  holes.on({
    markers: ({ active, resting }) =>
      holes.run.find(
        'case',
        set ? 'exact' : 'unknown',
        () => `${outcome(set)} Of the first ${active}, ${resting} stayed put at this stage.`,
      ),
  });
}
