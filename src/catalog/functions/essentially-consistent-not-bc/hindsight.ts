// Each guess against the data that came before it, and against those that came after.
import { range } from 'd3-array';
import type { GridView, LanesView, Look, Variable, Viewer } from '../../../kit/charts';
import type { Sequence } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';

const ROWS = 13;
/** How many guesses the strips cover, and how far to each side of a guess they look. */
export const SPAN = 30;

/** A learner's guess on each string that it has been given. */
export type Guesses = Map<Sequence, number>;

type Fit = 'agrees' | 'contradicts' | 'silent';

/** The guesses on the last prefixes of the data; n is the last place that each had seen. */
function latest(data: Sequence | undefined, guesses: Guesses, most: number) {
  const rows = [];
  for (let prefix = data; prefix?.parent && rows.length < most; prefix = prefix.parent)
    rows.unshift({ n: prefix.length - 1, guess: guesses.get(prefix)! });
  return rows;
}

function fit({ observer }: Look, guess: number, data: Sequence, places: number[]): Fit {
  const values = places.map((x) => observer.value(guess, x));
  if (values.some((value, i) => value !== undefined && value !== data.at(places[i]))) return 'contradicts';
  return values.includes(undefined) ? 'silent' : 'agrees';
}

/** A row for each guess. The staircase divides what it had seen from what it predicts. */
export function square(text: Variable<Sequence>, guesses: Guesses): Viewer {
  return (look) => {
    const data = text.at(look.step);
    const rows = latest(data, guesses, ROWS);
    const first = rows[0]?.n ?? 0;
    const places = range(first, first + ROWS);
    const cells = rows.flatMap(({ n, guess }, row) =>
      range(first, data!.length).map((x, column): GridView['cells'][number] => {
        const value = look.observer.value(guess, x);
        const cell = { row, column, text: value === undefined ? '?' : numeral(value) };
        if (value === undefined) return { ...cell, paint: { tone: 'grey' }, style: 'plain' };
        const wrong = value !== data!.at(x);
        if (x <= n)
          return {
            ...cell,
            paint: { tone: wrong ? 'bad' : 'good' },
            style: wrong ? 'solid' : 'tint',
          };
        return {
          ...cell,
          paint: { tone: wrong ? 'warn' : 'grey' },
          style: wrong ? 'frame' : 'plain',
        };
      }),
    );
    return {
      kind: 'grid',
      rowAxis: 'x =',
      columns: places.map((x) => ({ label: String(x) })),
      rows: [
        { label: 'data', marked: true },
        ...rows.map(({ guess }) => ({ label: look.title(guess), paint: look.paint(guess) })),
      ],
      cells: [
        ...rows.map(({ n }, column) => ({
          row: 0,
          column,
          text: numeral(data!.at(n)),
          paint: look.paint('ink'),
          style: 'tint' as const,
        })),
        ...cells.map((cell) => ({ ...cell, row: cell.row + 1 })),
      ],
      key: [
        { label: 'seen, and fitted', tone: 'good', glyph: 'box' },
        { label: 'seen, and missed', tone: 'bad', glyph: 'box' },
        { label: 'wrong prediction', tone: 'warn', glyph: 'frame' },
        { label: '? no answer so far', tone: 'grey' },
      ],
    };
  };
}

const MARKS = {
  past: { agrees: ['good', 'tick'], contradicts: ['bad', 'cross'], silent: ['grey', 'ring'] },
  future: { agrees: ['grey', 'tick'], contradicts: ['warn', 'cross'], silent: ['grey', 'ring'] },
} as const;

/** Two strips for each learner: whether its guesses fit the earlier data, and the later. */
export function strips(text: Variable<Sequence>, learners: Record<string, Guesses>): Viewer {
  return (look) => {
    const data = text.at(look.step);
    const length = data?.length ?? 0;
    const places = {
      past: (n: number) => range(Math.max(0, n - SPAN), n + 1),
      future: (n: number) => range(n + 1, length),
    };
    const lanes = Object.entries(learners).flatMap(([name, guesses]) =>
      (['past', 'future'] as const).map((side): LanesView['lanes'][number] => ({
        label: `${name}, ${side}`,
        paint: { tone: 'ink' },
        ticks: latest(data, guesses, SPAN).flatMap(({ n, guess }) => {
          if (side === 'future' && n === length - 1) return [];
          const [tone, glyph] = MARKS[side][fit(look, guess, data!, places[side](n))];
          return { x: n, paint: { tone }, glyph };
        }),
      })),
    );
    return {
      kind: 'lanes',
      x: { label: 'n', from: Math.max(0, length - SPAN), to: Math.max(10, length - 1) },
      lanes,
      key: [
        { label: 'fits', tone: 'grey', glyph: 'tick' },
        { label: 'contradicts', tone: 'grey', glyph: 'cross' },
        { label: 'no answer so far', tone: 'grey', glyph: 'ring' },
      ],
    };
  };
}
