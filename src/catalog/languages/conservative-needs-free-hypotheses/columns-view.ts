import type { GridView, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import type { TrapDuel } from '../lib/trap-duel';

const PLACES = 20;
const COLUMN_NAMES = ['first', 'middle', 'third'];

/** The three columns of the small set, above those of the conjecture that overhung it, or else of the latest. */
export function threeColumns({ e, search, progress }: TrapDuel): Viewer {
  return (look) => {
    const { asked = 0, caught = undefined } = progress.at(look.step) ?? {};
    const d = caught ?? Math.max(0, asked - 1);
    const guess = asked > 0 ? search.guesses[d] : undefined;
    const inSmall = (column: number, x: number) => [x === e, x <= d, true][column];
    const grid = (
      cell: (column: number, x: number) => Omit<GridView['cells'][0], 'row' | 'column'> | undefined,
    ): GridView => ({
      kind: 'grid',
      rows: COLUMN_NAMES.map((label) => ({ label })),
      columns: upTo(PLACES).map((x) => ({ label: String(x) })),
      cells: upTo(3).flatMap((row) =>
        upTo(PLACES).flatMap((column) => {
          const found = cell(row, column);
          return found ? [{ row, column, ...found }] : [];
        }),
      ),
    });
    const member = { text: '●', paint: { tone: 'grey' }, style: 'tint' } as const;
    const conjecture = grid((column, x) => {
      if (guess === undefined) return undefined;
      if (look.observer.value(guess, 3 * x + column) === undefined)
        return inSmall(column, x) ? { text: '?', paint: { tone: 'good' }, style: 'frame' } : undefined;
      return inSmall(column, x) ? member : { text: '+', paint: { tone: 'bad' }, style: 'solid' };
    });
    const standing = caught === undefined ? 'in the class only if e halts' : 'now in the class';
    return {
      kind: 'stack',
      parts: [
        {
          title: `The small set {${e}}⊕[0, ${d}]⊕ℕ, ${standing}`,
          weight: 1,
          view: grid((column, x) => (inSmall(column, x) ? member : undefined)),
        },
        {
          title: guess === undefined ? 'N’s conjecture' : `N’s conjecture ${look.title(guess)}`,
          weight: 1,
          view: conjecture,
        },
      ],
      key: [
        { label: '+ beyond the small set', tone: 'bad', glyph: 'box' },
        { label: '? in the small set, and not seen in the conjecture', tone: 'good', glyph: 'frame' },
      ],
    };
  };
}
