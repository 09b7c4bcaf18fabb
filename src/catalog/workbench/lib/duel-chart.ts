// The latest guesses against the data that an adversary has shown, before each guess and after it.
import { grid } from '../../../kit/charts';
import type { Conjectures, GridCell, KeyEntry, Look, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { cellAt, type Standard } from '../../../kit/verdicts';
import { hyp, numeral } from '../../../kit/words';

const [ROWS, COLUMNS] = [8, 14];

const KEY: KeyEntry[] = [
  { label: 'fits', tone: 'faint', glyph: 'box' },
  { label: 'caught by a later datum', tone: 'accent', glyph: 'box' },
  { label: 'against its own data', tone: 'bad', glyph: 'box' },
  { label: 'not shown so far', tone: 'grey', glyph: 'frame' },
  { label: '? no answer', tone: 'warn', glyph: 'frame' },
];

/** For a set: the latest data, and then the numbers nearest to them. */
function numbersAround(latest: number[]): number[] {
  const numbers = new Set(latest);
  const centres = latest.length > 0 ? latest.toReversed() : [0];
  for (let distance = 0; numbers.size < COLUMNS; distance++)
    for (const x of centres.flatMap((centre) => [centre + distance, centre - distance]))
      if (x >= 0 && Number.isSafeInteger(x) && numbers.size < COLUMNS) numbers.add(x);
  return [...numbers].sort((a, b) => a - b);
}

export function guessesAgainstData(outputs: Conjectures, standard: Standard): Viewer {
  const isSet = standard.reading === 'set';
  return (look: Look) => {
    const { data } = look.judge.truth(look.observer, standard);
    const known = data.lengthAt(look.step);
    const lastFew = (length: number, most: number) =>
      upTo(Math.min(length, most)).map((i, _, all) => length - all.length + i);
    const places = isSet
      ? numbersAround(lastFew(known, ROWS).map((position) => data.placeAt(position)))
      : lastFew(Math.max(known + 3, COLUMNS), COLUMNS);
    const positionOf = (x: number) => Math.min(data.positionOf(x) ?? Infinity, known);
    const written = (value: number | bigint) => (isSet ? '●' : numeral(value));

    function cellOf(row: number, x: number): GridCell {
      const { mine, mark } = cellAt(look, standard, outputs.indexAt(row), x);
      const text = mine === undefined || mine === null ? undefined : written(mine);
      if (positionOf(x) === known) {
        if (text) return [text, 'grey', 'frame'];
        return mine === undefined && !isSet ? ['?', 'warn', 'frame'] : undefined;
      }
      if (mark === 'right') return [text!, 'grey', 'tint'];
      if (mark !== 'wrong') return ['?', 'warn', 'frame'];
      const hadSeen = positionOf(x) < data.lengthAt(outputs.outputs.steps.at(row));
      return [text ?? '✕', hadSeen ? 'bad' : 'accent', 'solid'];
    }

    const shown = (x: number): GridCell =>
      positionOf(x) < known ? [written(data.valueAt(positionOf(x))), 'ink', 'tint'] : undefined;
    return grid(look, {
      columnAxis: 'stage',
      rowAxis: 'x =',
      columns: places.map((x) => ({ id: x, label: numeral(x) })),
      rows: [
        { label: 'the data', marked: true, cells: places.map(shown) },
        ...lastFew(outputs.outputs.lengthAt(look.step), ROWS).map((row) => ({
          id: row,
          label: hyp(outputs.indexAt(row)),
          ink: outputs.indexAt(row),
          note: String(outputs.stageAt(row)),
          cells: places.map((x) => cellOf(row, x)),
        })),
      ],
      key: KEY,
    });
  };
}
