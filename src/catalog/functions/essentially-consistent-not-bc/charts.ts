// Each guess against the data that came before it, and against those that came after.
import { range } from 'd3-array';
import { counts, grid } from '../../../kit/charts';
import type { Following, GridCell, LanesView, Look, Variable, Viewer } from '../../../kit/charts';
import type { MovesOf, Sequence } from '../../../kit/mathematics';
import { hyp, numeral } from '../../../kit/words';
import type { learner } from './construction';

const ROWS = 13;
/** How many guesses the strips cover, and how far to each side of a guess they look. */
const SPAN = 30;

/** A learner's guess on each string that it has been given. */
type Guesses = Map<Sequence, number>;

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
function square(text: Variable<Sequence>, guesses: Guesses): Viewer {
  return (look) => {
    const data = text.at(look.step);
    const rows = latest(data, guesses, ROWS);
    const first = rows[0]?.n ?? 0;
    const places = range(first, data?.length ?? 0);
    const guessRows = rows.map(({ n, guess }) => {
      const cells = places.map((x): GridCell => {
        const value = look.observer.value(guess, x);
        if (value === undefined) return ['?', 'grey'];
        if (value !== data!.at(x))
          return x <= n ? [numeral(value), 'bad', 'solid'] : [numeral(value), 'warn', 'frame'];
        return x <= n ? [numeral(value), 'good', 'tint'] : [numeral(value), 'grey'];
      });
      return { id: n, label: hyp(guess), ink: guess, cells };
    });
    const values = places.map((x): GridCell => [numeral(data!.at(x)), 'ink', 'tint']);
    return grid(look, {
      rowAxis: 'x =',
      columns: range(first, first + ROWS),
      rows: [{ label: 'data', marked: true, cells: values }, ...guessRows],
      key: [
        { label: 'seen, and fitted', tone: 'good', glyph: 'box' },
        { label: 'seen, and missed', tone: 'bad', glyph: 'box' },
        { label: 'wrong prediction', tone: 'warn', glyph: 'frame' },
        { label: '? no answer so far', tone: 'grey' },
      ],
    });
  };
}

const MARKS = {
  past: { agrees: ['good', 'tick'], contradicts: ['bad', 'cross'], silent: ['grey', 'ring'] },
  future: { agrees: ['grey', 'tick'], contradicts: ['warn', 'cross'], silent: ['grey', 'ring'] },
} as const;

/** Two strips for each learner: whether its guesses fit the earlier data, and the later. */
function strips(text: Variable<Sequence>, learners: Record<string, Guesses>): Viewer {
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

export function drawCharts(moves: Following<Extract<MovesOf<typeof learner>, { name: 'guesses' }>>): void {
  const { run } = moves;
  const outputs = moves.outputs();
  const text = moves.track({ guesses: ({ data }) => data });
  const M: Guesses = new Map();
  const N: Guesses = new Map();
  moves.on({
    guesses({ data, ofM, ofN }) {
      M.set(data, ofM);
      N.set(data, ofN);
      if (data.length === 1) run.featured.add(data.last);
    },
  });
  run.show(
    {
      title: 'Each guess of M, before and after its time',
      caption: 'Consistency is about the shaded staircase. BC is also about the predictions to its right.',
      view: square(text, M),
    },
    {
      title: 'Guesses against past and future data',
      caption: `The last ${SPAN} guesses of each learner, against up to ${SPAN} data on each side.`,
      view: strips(text, { M, N }),
    },
    {
      title: 'Outputs of M',
      caption: 'On data that are final. Just one bar keeps growing.',
      view: counts(outputs, { most: 5 }),
    },
  );
}
