// The list of all programs that the two universal learners search: the shelf, then the counter programs.
import { Lanes, type FollowingText } from '../../../../kit/charts';
import { count, textSource, type TextPlan } from '../../../../kit/entry';
import { upTo, type Term } from '../../../../kit/mathematics';
import { MOST_SHELVED } from '../../../../kit/parsing';
import type { TextSource } from '../../../../kit/verdicts';
import { hyp } from '../../../../kit/words';

/** The one lane of all programs that are not on the shelf. */
export const OTHERS = 'others';

export const place = count(
  'Target’s place',
  'The target joins the shelf at this index, or at its end.',
  0,
  MOST_SHELVED,
);

/** The text's source with its target's index, and the shelf with the target on it. An unknown target cannot join. */
export function shelving(
  reading: TextSource['reading'],
  values: { text: TextPlan; target: Term; shelf: Term[]; place: number },
) {
  const source = textSource(reading, values.text, values.target);
  if (!source.target) return { source, programs: values.shelf };
  const shelved = Math.min(values.place, values.shelf.length);
  return { source: { ...source, shelved }, programs: values.shelf.toSpliced(shelved, 0, source.target) };
}

/** A lane for each program on the shelf, and one for the rest. */
export function shelfLanes({ run, source }: FollowingText): Lanes {
  const lanes = new Lanes(run);
  for (const e of upTo(run.machine.shelfSize))
    lanes.declare(e, { label: hyp(e), ink: e === source.shelved ? 'accent' : 'ink' });
  lanes.declare(OTHERS, { label: 'all others', ink: 'grey' });
  return lanes;
}
