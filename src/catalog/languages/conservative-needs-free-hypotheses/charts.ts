import { grid, memberCell, type Followed, type GridCell, type Look, type View } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { drawTrap } from '../lib/halting-trap/charts';
import type { SearchState } from '../lib/overhang/search';
import type { adversary } from './adversary';
import { inColumns } from './columns';

const PLACES = upTo(20);
const COLUMN_NAMES = ['first', 'middle', 'third'];

/** The three columns of the small set, above those of the conjecture that overhung it, or else of the latest. */
function threeColumns(look: Look, e: number, state: SearchState | undefined): View {
  const d = state ? (state.caught ?? state.asked - 1) : 0;
  const guess = state?.search.guesses[d];
  const draw = (cell: (x: number) => GridCell) =>
    grid(look, {
      columns: PLACES,
      rows: COLUMN_NAMES.map((label, column) => ({ label, cells: PLACES.map((x) => cell(3 * x + column)) })),
    });
  const conjectured = draw((x) => {
    if (guess === undefined) return undefined;
    const isListed = look.observer.value(guess, x) !== undefined;
    if (inColumns(x, e, d)) return isListed ? memberCell() : ['?', 'good', 'frame'];
    return isListed ? ['+', 'bad', 'solid'] : undefined;
  });
  const membership = state?.caught === undefined ? 'in the class only if e halts' : 'now in the class';
  return {
    kind: 'stack',
    parts: [
      {
        title: `The small set {${e}}⊕[0, ${d}]⊕ℕ, ${membership}`,
        weight: 1,
        view: draw((x) => (inColumns(x, e, d) ? memberCell() : undefined)),
      },
      {
        title: guess === undefined ? 'The conjecture of M′' : `M′ says ${look.title(guess)}`,
        weight: 1,
        view: conjectured,
      },
    ],
    key: [
      { label: '+ beyond the small set', tone: 'bad', glyph: 'box' },
      { label: '? in the small set, and not seen in the conjecture', tone: 'good', glyph: 'frame' },
    ],
  };
}

export function drawDuel(duel: Followed<typeof adversary>, isFree: boolean): void {
  const { search, outputs, clocks } = drawTrap(duel, threeColumns);
  duel.run.show(
    {
      title: 'Does the conjecture cover the small set?',
      caption: isFree
        ? 'Overhanging in the middle column does harm only if the third column is full.'
        : 'D⟨e, d, t⟩ is the small set if e halts after stage d and by stage t, and otherwise the large one.',
      view: search,
    },
    outputs,
    {
      title: 'The halting time of e',
      caption: 'The small set is right just if the halting time stays between the two curves.',
      view: clocks,
    },
  );
}
