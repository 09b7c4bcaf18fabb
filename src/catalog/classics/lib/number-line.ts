import type { Grid, GridCell } from '../../../kit/charts';
import { upTo, type GrowingSet } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';

/** The columns of a strip of numbers. Undefined stands for numbers that are left out. */
export type Places = readonly (number | undefined)[];

const LATEST = 10;

export function withGaps(numbers: Iterable<number>): Places {
  const shown = [...new Set(numbers)].sort((a, b) => a - b);
  return [...shown.flatMap((x, i) => (x > (shown[i - 1] ?? -1) + 1 ? [undefined, x] : [x])), undefined];
}

/**
 * From `least` to `most` of the first numbers while the data fit among them, and then the latest data. `data` are
 * distinct, and only the first `seen` count, so the strip never tells what is still to come.
 */
export function placesFor(data: readonly number[], seen: number, least = LATEST, most = 14): Places {
  const latest = data.slice(Math.max(0, seen - most), seen);
  const greatest = Math.max(least - 1, ...latest);
  return withGaps(seen <= most && greatest < most ? upTo(greatest + 1) : latest.slice(-LATEST));
}

export const headings = (places: Places, marked?: number): Grid['columns'] =>
  places.map((x, i) =>
    x === undefined ? { id: `gap ${i}`, label: '⋯' } : { id: x, label: numeral(x), marked: x === marked },
  );

export const cellsAt = (places: Places, cellAt: (x: number) => GridCell): GridCell[] =>
  places.map((x) => (x === undefined ? undefined : cellAt(x)));

/** Whether a set that goes on growing had x when it had that size. */
export const isAmongFirst = (set: GrowingSet, size: number, x: number): boolean =>
  (set.positions.get(x) ?? Infinity) < size;
