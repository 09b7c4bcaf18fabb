import { range } from 'd3-array';
import { grid, type GridCell, type Variable, type Viewer } from '../../../../kit/charts';
import { numeral } from '../../../../kit/words';
import type { FrontierGuess } from './learner';

function datumCell({ data, frontier, patched }: FrontierGuess, x: number): GridCell {
  if (x >= data.length) return undefined;
  const value = numeral(data.at(x));
  if (x === patched) return [value, 'accent', 'solid'];
  if (x === frontier) return [value, 'warn', 'frame'];
  return x < frontier ? [value, 'good', 'tint'] : [value, 'grey'];
}

/** A square picture, with a row for each of the latest guesses. */
export const frontierView =
  (guesses: Variable<FrontierGuess>, size: number): Viewer =>
  (look) => {
    const latest = guesses.recent(look.step, size).map(({ value }) => value);
    const first = Math.max(0, (latest.at(-1)?.frontier ?? 0) + 2 - size);
    const places = range(first, first + size);
    return grid(look, {
      rowAxis: 'place',
      columnAxis: 'stage',
      columns: places,
      rows: latest.map((each) => ({
        id: each.data.length,
        label: look.title(each.guess),
        ink: each.guess,
        note: String(each.data.length - 1),
        cells: places.map((x) => datumCell(each, x)),
      })),
      key: [
        { label: 'confirmed by φₑ', tone: 'good', glyph: 'box' },
        { label: 'frontier', tone: 'warn', glyph: 'frame' },
        { label: 'patched', tone: 'accent', glyph: 'box' },
      ],
    });
  };
