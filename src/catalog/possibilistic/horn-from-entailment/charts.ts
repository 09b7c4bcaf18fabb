import { grid, type Chart, type Followed, type GridCell, type GridRow } from '../../../kit/charts';
import { shortened, subscript } from '../../../kit/words';
import { BOTTOM, clausesOf, membersOf, type Atoms, type HornClause } from '../lib/horn';
import type { Target } from '../lib/target';
import type { construction } from './construction';

const MOST_ROWS = 11;
/** A larger target is not drawn under the list. */
const MOST_TARGET_ROWS = 6;

/** How those atoms are drawn. In a row, the first part that holds an atom decides. */
type RowPart = [atoms: Atoms, cell: GridCell];

export function listChart(moves: Followed<typeof construction>, { signature, pairs }: Target): Chart {
  const examples = moves.track({ ask: ({ example }) => example });
  const closures = moves.track({ ask: () => 0n, close: ({ closed }) => closed });
  const lists = moves.track({ listed: ({ hypothesis }) => clausesOf(hypothesis) });
  const rowsInHand = moves.track({ ask: () => undefined, meet: ({ row }) => row, append: ({ row }) => row });
  /** Each row's body as it was appended. */
  const originals: Atoms[] = [];
  moves.on({ append: ({ clause }) => originals.push(clause.body) });

  const atoms = [...membersOf(signature.all), BOTTOM];
  const rowOf = (clause: HornClause, ...parts: RowPart[]) => ({
    note: atoms.length <= 12 ? signature.text(clause) : undefined,
    cells: atoms.map((atom) => parts.find(([among]) => among & atom)?.[1]),
  });
  const targetRows = (pairs.length <= MOST_TARGET_ROWS ? pairs : []).map((clause, i): GridRow => ({
    id: `target ${i}`,
    label: i === 0 ? 'target' : '',
    ink: 'grey',
    ...rowOf(clause, [clause.body, ['', 'faint', 'solid']], [clause.heads, ['→', 'grey']]),
  }));
  return {
    title: 'The list of bodies',
    caption: 'A listed body only ever loses atoms. The learner cannot see the grey rows.',
    view(look) {
      const example = examples.at(look.step);
      const clauses = lists.at(look.step) ?? [];
      const inHand = rowsInHand.at(look.step);
      const first = Math.max(0, (inHand ?? clauses.length - 1) + 1 - MOST_ROWS);
      const exampleRow =
        example &&
        rowOf(
          example,
          [example.body, ['', 'warn', 'solid']],
          [closures.at(look.step)!, ['+', 'warn', 'tint']],
          [example.heads, ['→', 'warn']],
        );
      const listedRows = clauses.slice(first, first + MOST_ROWS).map((clause, i) => ({
        label: `A${subscript(first + i + 1)}`,
        marked: first + i === inHand,
        ...rowOf(
          clause,
          [clause.body, ['', 'accent', 'solid']],
          [clause.heads & BOTTOM || clause.heads, ['→', 'good', 'tint']],
          [originals[first + i], ['', 'bad', 'struck']],
        ),
      }));
      return grid(look, {
        columns: atoms.map((atom) => shortened(signature.namesOf(atom)[0], 16)),
        named: true,
        rows: [{ label: 'B', ink: 'warn', cells: [], ...exampleRow }, ...listedRows, ...targetRows],
        key: [
          { label: 'counterexample', tone: 'warn', glyph: 'box' },
          { label: 'body', tone: 'accent', glyph: 'box' },
          { label: '→ head', tone: 'good' },
          { label: '+ derived', tone: 'warn' },
          { label: 'dropped', tone: 'bad', glyph: 'line' },
        ],
      });
    },
  };
}
