// The list of all programs that the two universal learners search: the shelf, then the counter programs.
import { count } from '../../../kit/entry';
import type { Term } from '../../../kit/mathematics';
import { MOST_SHELVED } from '../../../kit/parsing';
import type { TextSource } from '../../../kit/verdicts';

/** The index of the counter program of that rank. These compute every partial recursive function. */
export const counterProgram = (shelfSize: number, rank: number): number => shelfSize + 3 + 4 * rank;

export const place = count(
  'Target’s place',
  'The target joins the shelf at this index, or at its end.',
  0,
  MOST_SHELVED,
);

/** The shelf with the target on it, and the target's index. An unknown target cannot join. */
export function shelved({ target }: TextSource, values: { shelf: Term[]; place: number }) {
  if (!target) return { programs: values.shelf, index: undefined };
  const index = Math.min(values.place, values.shelf.length);
  return { programs: values.shelf.toSpliced(index, 0, target), index };
}
