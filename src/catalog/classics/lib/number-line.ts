import type { Grid, GridCell } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';

/** The columns of a strip of numbers. Undefined stands for numbers that are left out. */
export type Places = readonly (number | undefined)[];

/**
 * The first numbers while the data fit among them, and then the latest data in order of size. `data` are
 * distinct, and only the first `seen` count, so the strip never tells what is still to come.
 */
export function placesFor(data: readonly number[], seen: number, least = 10, most = 14): Places {
  const latest = data.slice(Math.max(0, seen - most), seen);
  const greatest = Math.max(least - 1, ...latest);
  if (seen <= most && greatest < most) return [...upTo(greatest + 1), undefined];
  const shown = latest.slice(-least).sort((a, b) => a - b);
  return [...shown.flatMap((x, i) => (x > (shown[i - 1] ?? -1) + 1 ? [undefined, x] : [x])), undefined];
}

export const headings = (places: Places, marked?: number): Grid['columns'] =>
  places.map((x, i) =>
    x === undefined ? { id: `gap ${i}`, label: '⋯' } : { id: x, label: numeral(x), marked: x === marked },
  );

export const cellsAt = (places: Places, cellAt: (x: number) => GridCell): GridCell[] =>
  places.map((x) => (x === undefined ? undefined : cellAt(x)));
