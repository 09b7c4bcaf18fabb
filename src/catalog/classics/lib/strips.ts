// Rows of large cells over one stretch of numbers, each with its name at the left.
import { cell, CELL, partsOf, type Ink, type Shape } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';
import type { Places } from './number-line';

const [LEFT, COLUMNS] = [3, 13];

/** Where a caption under or over the cells goes. */
export const ALONG = [LEFT, COLUMNS] as const;

export type StripCell = readonly [label: string, ink: Ink, as?: Parameters<typeof cell>[5]] | undefined;

/** The numbers from `first` on while the marks fit among them, and then those nearest to each mark. It ends in a gap. */
export function placesAround(first: number, ...marks: number[]): Places {
  const withGaps = (shown: number[]) => [
    ...shown.flatMap((x, i) => (i > 0 && x > shown[i - 1] + 1 ? [undefined, x] : [x])),
    undefined,
  ];
  const last = Math.max(first, ...marks) + 1;
  if (last < first + COLUMNS - 1) return withGaps(upTo(COLUMNS - 1).map((i) => first + i));
  const shown = new Set([first, ...marks]);
  const sorted = () => [...shown].sort((a, b) => a - b);
  for (const offset of upTo(2 * COLUMNS).map((i) => (i === 0 ? 1 : -i)))
    for (const x of marks.map((mark) => mark + offset).filter((x) => x > first && !shown.has(x))) {
      shown.add(x);
      if (withGaps(sorted()).length > COLUMNS) shown.delete(x);
    }
  return withGaps(sorted());
}

/** The middle of the column of x, if it is shown. */
export const columnOf = (places: Places, x: number): number | undefined =>
  places.includes(x) ? LEFT + places.indexOf(x) + 0.45 : undefined;

/** The strip has the id, and the cell of x the id followed by x. A gap has dots if its first number has a cell. */
export function strip(
  id: string,
  places: Places,
  y: number,
  [name, ink]: readonly [name: string, ink: Ink],
  cellAt: (x: number) => StripCell,
): Shape<Ink>[] {
  return [
    {
      id,
      shape: 'label',
      x: LEFT / 2 - 0.1,
      y: y + CELL / 2,
      within: [LEFT - 0.3, 1.5],
      label: name,
      ink,
      bold: ink !== 'grey',
    },
    ...partsOf(
      id,
      places.flatMap((x, i) => {
        const drawn = cellAt(x ?? places[i - 1]! + 1);
        if (!drawn) return [];
        return x === undefined
          ? cell(`${id} gap ${i}`, LEFT + i, y, '⋯', 'grey')
          : cell(`${id} ${x}`, LEFT + i, y, ...drawn);
      }),
    ),
  ];
}

/** Heads the columns with their numbers. */
export const ruler = (places: Places, y: number): Shape<Ink>[] =>
  places.flatMap((x, i) =>
    x === undefined
      ? []
      : {
          id: `place ${x}`,
          heads: true,
          shape: 'label',
          x: LEFT + i + 0.45,
          y,
          within: [0.95, 0.7],
          label: numeral(x),
          ink: 'grey',
        },
  );
