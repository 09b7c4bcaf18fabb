import { grouped, hyp } from '../../../kit/words';

/** A guess that recurs escapes a rising bound only for a while, so its escapes say nothing of the limit. */
export function doubtOfEscapes(recurring: Iterable<number>, bound: number): string | undefined {
  for (const guess of recurring)
    if (guess > bound)
      return `$N$ keeps returning to ${hyp(guess)}. That counts as large only until the bound, now ${grouped(bound)}, has reached it.`;
  return undefined;
}
