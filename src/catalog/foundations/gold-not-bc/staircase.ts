import type { GridView, Variable, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import type { Turn } from './adversary';

const [COLUMNS, ROWS] = [20, 10];

/** A column for each of the latest conjectures, standing on the data that it was given. */
export function staircase(turns: Variable<Turn>): Viewer {
  return (look) => {
    const shown: Turn[] = [];
    for (let turn = turns.at(look.step); turn && shown.length < COLUMNS; turn = turn.before)
      shown.unshift(turn);
    const floor = Math.max(0, (shown.at(-1)?.next ?? 0) + 2 - ROWS);
    const first = (shown[0]?.input.length ?? 1) - 1;
    const cells = shown.flatMap(({ guess, next, omits }, column) =>
      upTo(ROWS).flatMap((row): GridView['cells'] => {
        const x = floor + row;
        const place = { row, column };
        if (x < next) return [{ ...place, text: '', paint: { tone: 'ink' }, style: 'tint' }];
        if (x === next) {
          const paint = { tone: omits ? 'bad' : 'accent', index: guess } as const;
          return [{ ...place, text: omits ? '✕' : '+', paint, style: 'solid' }];
        }
        const contains = !omits && look.observer.value(guess, x) !== undefined;
        return contains ? [{ ...place, text: '', paint: { tone: 'accent' }, style: 'tint' }] : [];
      }),
    );
    return {
      kind: 'grid',
      upward: true,
      rowAxis: 'number',
      columnAxis: 'datum',
      rows: upTo(ROWS).map((row) => ({ label: String(floor + row) })),
      columns: upTo(COLUMNS).map((column) => ({ label: String(first + column) })),
      cells,
      key: [
        { label: 'shown so far', tone: 'faint', glyph: 'box' },
        { label: '+ too much for the finite set', tone: 'accent', glyph: 'box' },
        { label: '✕ too little for ℕ', tone: 'bad', glyph: 'box' },
      ],
    };
  };
}
