// Sets drawn as the rows of a grid, over common columns.
import { grid, memberCell } from '../../../kit/charts';
import type { Grid, GridCell, Ink, Look, Variable, Viewer } from '../../../kit/charts';

export const memberCells = (places: readonly number[], has: (x: number) => boolean, ink?: Ink): GridCell[] =>
  places.map((x) => (has(x) ? memberCell(ink) : undefined));

/** Draws the sets as they stood at the cursor. The grid is empty until there are any. */
export function setRows<Sets>(
  history: Variable<Sets>,
  draw: (sets: Sets, look: Look) => Grid,
  legend?: Pick<Grid, 'key' | 'rowAxis'>,
): Viewer {
  return (look) => {
    const sets = history.at(look.step);
    return grid(look, {
      rowAxis: 'x =',
      ...legend,
      ...(sets ? draw(sets, look) : { columns: [], rows: [] }),
    });
  };
}
