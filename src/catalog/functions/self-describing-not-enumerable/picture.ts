import { range } from 'd3-array';
import type { Conjectures, GridView, History, Viewer } from '../../../kit/charts';
import { pair } from '../../../kit/mathematics';
import { cellAt, type Answer, type Standard } from '../../../kit/verdicts';
import { numeral, subscript } from '../../../kit/words';

const ROWS = 10;

/** The diagonal above the latest members of the family. `written` holds its values so far. */
export function shiftedTable(family: number, e: number, written: History<number, number>): Viewer {
  return (look) => {
    const length = written.size(look.step);
    const first = Math.max(0, length - ROWS);
    const [members, places] = [ROWS, ROWS + 2].map((size) => range(first, first + size));
    const diagonal = places.flatMap((x, column): GridView['cells'] =>
      x < length
        ? [
            {
              row: 0,
              column,
              text: numeral(written.get(x)!),
              paint: look.paint(e),
              style: x === 0 ? 'frame' : 'solid',
            },
          ]
        : [],
    );
    const cells = members.flatMap((i, k) =>
      places.map((x, column): GridView['cells'][number] => {
        const used = x === i + 1 && x < length;
        const value = used ? written.get(x)! - 1 : look.observer.value(family, pair(i, x));
        const cell = { row: k + 1, column, text: value === undefined ? '?' : numeral(value) };
        if (used) return { ...cell, paint: look.paint(e), style: 'tint', fresh: x === length - 1 };
        return x === i + 1 && x === length
          ? { ...cell, paint: { tone: 'warn' }, style: 'frame' }
          : { ...cell, paint: { tone: 'grey' }, style: 'plain' };
      }),
    );
    return {
      kind: 'grid',
      rowAxis: 'x =',
      columns: places.map((x) => ({ label: String(x) })),
      rows: [
        { label: look.title(e), paint: look.paint(e), marked: true },
        ...members.map((i) => ({
          label: `f${subscript(i)}`,
          note: i + 1 < length ? `differs at ${i + 1}` : undefined,
        })),
      ],
      cells: [...diagonal, ...cells],
      key: [
        { label: 'raised by 1 in the top row', tone: look.paint(e).tone, glyph: 'box' },
        { label: 'next to be read', tone: 'warn', glyph: 'frame' },
        { label: '? no answer so far', tone: 'grey' },
      ],
    };
  };
}

/** The latest places of the target, and what the learner's one guess gives there. */
export function guessOverData(standard: Standard, outputs: Conjectures): Viewer {
  return (look) => {
    const length = outputs.outputs.lengthAt(look.step);
    const first = Math.max(0, length - ROWS - 2);
    const guess = length > 0 ? outputs.indexAt(0) : undefined;
    const shown = (value: Answer) => (value === undefined ? '?' : value === null ? '↑' : numeral(value));
    return {
      kind: 'grid',
      rowAxis: 'x =',
      columns: range(first, first + ROWS + 2).map((x) => ({ label: String(x) })),
      rows: [{ label: 'f' }, { label: guess === undefined ? '' : look.title(guess) }],
      cells: range(first, length).flatMap((x, column): GridView['cells'] => {
        const { mine, theirs, mark } = cellAt(look, standard, guess!, x);
        const isWrong = mark === 'wrong';
        return [
          {
            row: 0,
            column,
            text: shown(theirs),
            paint: look.paint('ink'),
            style: x === 0 ? 'frame' : 'plain',
          },
          {
            row: 1,
            column,
            text: shown(mine),
            paint: look.paint(isWrong ? 'bad' : guess!),
            style: isWrong ? 'solid' : 'tint',
          },
        ];
      }),
      key: [
        { label: 'contradicts the data', tone: 'bad', glyph: 'box' },
        { label: '↑ undefined, ? no answer so far', tone: 'grey' },
      ],
    };
  };
}
