import type { CellStyle, Chart, Tone, Variable, View } from '../../../kit/charts';
import { shortened, subscript } from '../../../kit/words';
import { BOTTOM, membersOf, type Atoms, type Clause } from '../lib/horn';
import type { Target } from '../lib/target';

const MOST_ROWS = 11;
/** A larger target is not drawn under the list. */
const MOST_TARGET_ROWS = 6;

export interface ListState {
  clauses: readonly Clause[];
  /** Each row's body as it was appended. */
  originals: readonly Atoms[];
  example?: Clause;
  /** The example's body, closed under the hypothesis. */
  closed?: Atoms;
  row?: number;
}

type Style = [atoms: Atoms, tone: Tone, style: CellStyle, text: string];

export const listChart = ({ signature, pairs }: Target, states: Variable<ListState>): Chart => ({
  title: 'The list of bodies',
  caption: 'A listed body only ever loses atoms. The learner cannot see the grey rows.',
  view(look): View {
    const { clauses = [], originals = [], example, closed = 0n, row } = states.at(look.step) ?? {};
    const atoms = [...membersOf(signature.all), BOTTOM];
    const first = Math.max(0, (row ?? clauses.length - 1) + 1 - MOST_ROWS);
    const shown = clauses.slice(first, first + MOST_ROWS);
    const hidden = pairs.length <= MOST_TARGET_ROWS ? pairs : [];
    const styles: Style[][] = [
      example
        ? [
            [example.body, 'warn', 'solid', ''],
            [closed, 'warn', 'tint', '+'],
            [example.heads, 'warn', 'plain', '→'],
          ]
        : [],
      ...shown.map(({ body, heads }, i): Style[] => [
        [body, 'accent', 'solid', ''],
        [heads & BOTTOM || heads, 'good', 'tint', '→'],
        [originals[first + i], 'bad', 'struck', ''],
      ]),
      ...hidden.map(({ body, heads }): Style[] => [
        [body, 'faint', 'solid', ''],
        [heads, 'grey', 'plain', '→'],
      ]),
    ];
    const note = (clause: Clause) => (atoms.length <= 12 ? signature.text(clause) : undefined);
    return {
      kind: 'grid',
      columns: atoms.map((atom) => ({ label: shortened(signature.namesOf(atom)[0], 16) })),
      named: true,
      rows: [
        { label: 'B', paint: look.paint('warn'), note: example && note(example) },
        ...shown.map((clause, i) => ({
          label: `A${subscript(first + i + 1)}`,
          marked: first + i === row,
          note: note(clause),
        })),
        ...hidden.map((clause, i) => ({
          label: i === 0 ? 'target' : '',
          paint: look.paint('grey'),
          note: note(clause),
        })),
      ],
      cells: styles.flatMap((choices, i) =>
        atoms.flatMap((atom, column) => {
          const [, tone, style, text] = choices.find(([among]) => among & atom) ?? [];
          return tone ? [{ row: i, column, text: text!, style: style!, paint: look.paint(tone) }] : [];
        }),
      ),
      key: [
        { label: 'counterexample', tone: 'warn', glyph: 'box' },
        { label: 'body', tone: 'accent', glyph: 'box' },
        { label: '→ head', tone: 'good' },
        { label: '+ derived', tone: 'warn' },
        { label: 'dropped', tone: 'bad', glyph: 'line' },
      ],
    };
  },
});
