import type { CellStyle, Chart, GridView, Ink, Look, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import type { Answer } from '../../../kit/verdicts';
import { numeral, subscript } from '../../../kit/words';
import { TAIL, type Cell, type Chase } from './chase';

const [PLACES, ROWS] = [12, 8];

/** The places that a picture has room for: up to the next one, or up to the end of a collision's tails. */
export function placesShown(chase: Chase, look: Look, most = PLACES, tail = TAIL): number[] {
  const standing = chase.standings.at(look.step);
  const last = standing?.collision ? standing.collision.x + tail : (standing?.tip.input.length ?? 0);
  return upTo(most).map((i) => Math.max(0, last + 1 - most) + i);
}

/** The cells of the text that ends in `tip`, among the given places. */
export function cellsAt(places: number[], tip?: Cell): (Cell & { x: number; column: number })[] {
  const cells = [];
  for (let cell = tip; cell && cell.input.length > places[0]; cell = cell.before) {
    const x = cell.input.length - 1;
    if (x <= places.at(-1)!) cells.push({ ...cell, x, column: x - places[0] });
  }
  return cells.reverse();
}

/** Every guess that the opponent was asked for: a column for each place, a row for each value tried there. */
const triesView = (chase: Chase, most: number): Viewer =>
  chase.tries.view({
    rows(look) {
      const deepest = chase.deepest.at(look.step) ?? 0;
      return deepest < ROWS ? upTo(Math.max(3, deepest + 1)) : [...upTo(ROWS - 3), deepest - 1, deepest];
    },
    columns: (look) => placesShown(chase, look, most, 0),
    rowAxis: 'place',
    rowLabel: (row) => `try ${row + (chase.rule?.least ?? 0)}`,
    key: [
      { label: 'plain: too small', tone: 'grey' },
      { label: 'escapes', tone: 'good', glyph: 'box' },
      { label: 'collides', tone: 'bad', glyph: 'box' },
    ],
  });

export const triesChart = (chase: Chase, most = 8): Chart => ({
  title: 'N’s guess for each value tried',
  caption: 'A column ends when a guess passes the bound, or repeats an earlier guess of that column.',
  view: triesView(chase, most),
});

export const heightsChart = (chase: Chase): Chart => ({
  title: 'Guesses against the bound',
  caption: 'Guesses that stay above a rising bound cannot recur.',
  view: chase.heights.view({
    x: { label: 'place' },
    y: { label: 'index' },
    key: [{ label: 'tried, and too small', tone: 'grey', glyph: 'ring' }],
  }),
});

export interface TapesOptions {
  /** The two texts. */
  names: [string, string];
  /** A row for the program that the adversary writes, which has a hole at the collision and starts at place `from`. */
  program?: { label: string; from: number };
  /** Whether the second text has a row before it differs from the first. */
  paired?: boolean;
  most?: number;
}

const spelled = (answer: Answer) => (answer === undefined ? '?' : answer === null ? '↑' : numeral(answer));

/** A silence is not yet a miss. */
const inkOf = (answer: Answer, datum: number): [Ink, CellStyle] =>
  answer === undefined ? ['warn', 'frame'] : answer === datum ? ['ink', 'plain'] : ['bad', 'solid'];

/** The two texts side by side and, after a collision, what the guess that they share really computes. */
export function tapesView(chase: Chase, { names, program, paired, most }: TapesOptions): Viewer {
  return (look) => {
    const { tip, twin = paired ? tip : undefined, collision } = chase.standings.at(look.step) ?? {};
    const places = placesShown(chase, look, most, most ? 2 : TAIL);
    const view: GridView = {
      kind: 'grid',
      rowAxis: 'place',
      columns: places.map((x) => ({ label: String(x), marked: x === collision?.x })),
      rows: [],
      cells: [],
    };
    const put = (column: number, text: string, ink: Ink, style: CellStyle = 'plain') =>
      view.cells.push({ row: view.rows.length - 1, column, text, paint: look.paint(ink), style });
    if (program) {
      view.rows.push({ label: program.label });
      for (const { x, column, input } of cellsAt(places, tip))
        if (x === collision?.x) put(column, '↑', 'warn', 'frame');
        else if (x >= program.from) put(column, numeral(input.last), 'grey', 'tint');
    }
    const limit = { steps: look.observer.chartSteps, effort: Infinity };
    const computed = (x: number) => look.observer.probe(collision!.guess, x, limit).answer;
    for (const [side, end] of [tip, twin].entries()) {
      if (!end) continue;
      view.rows.push({ label: names[side], marked: true });
      for (const { x, column, input } of cellsAt(places, end)) {
        const answer = x === collision?.x ? computed(x) : input.last;
        put(column, numeral(input.last), ...inkOf(answer, input.last));
      }
    }
    view.rows.push({ label: 'N’s guess' });
    for (const { x, column, guess } of cellsAt(places, tip))
      if (x <= (collision?.x ?? x))
        put(column, numeral(guess), x === collision?.x ? guess : 'accent', 'tint');
    if (!collision) return view;
    view.rows.push({ label: `φ${subscript(collision.guess)}`, paint: look.paint(collision.guess) });
    for (const [column, x] of places.entries())
      if (x <= collision.x) put(column, spelled(computed(x)), collision.guess);
    return {
      ...view,
      key: [
        { label: 'missed by the shared guess', tone: 'bad', glyph: 'box' },
        { label: '↑ no value, ? none so far', tone: 'warn', glyph: 'frame' },
      ],
    };
  };
}
