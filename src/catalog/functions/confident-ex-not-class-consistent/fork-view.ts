import type { Ink, Shape, Viewer } from '../../../kit/charts';
import { numeral, shortened } from '../../../kit/words';
import type { Chase } from '../lib/chase';
import { cellsAt, placesShown } from '../lib/chase-views';

const PLACES = 10;
const [WIDTH, HEIGHT, MIDDLE, SPREAD, BOX] = [10, 64, 32, 20, 9];

/** The text as a row of boxes that forks at a collision, with the one guess between its two branches. */
export function forkView(chase: Chase): Viewer {
  return (look) => {
    const { tip, twin, collision, tries = [] } = chase.standings.at(look.step) ?? {};
    const places = placesShown(chase, look, PLACES);
    const shapes: Shape<Ink>[] = [];
    const label = (x: number, y: number, words: string, ink: Ink) =>
      shapes.push({ shape: 'label', x, y, label: words, ink });
    const box = (column: number, y: number, value: number, ink: Ink, dashed = false) =>
      shapes.push({
        shape: 'box',
        x: column * WIDTH + 1,
        y: y - BOX / 2,
        width: WIDTH - 2,
        height: BOX,
        label: numeral(value),
        ink,
        dashed,
        fill: dashed ? undefined : 'tint',
      });
    const centre = (column: number) => (column + 0.5) * WIDTH;
    for (const [column, x] of places.entries()) label(centre(column), HEIGHT + 4, String(x), 'grey');
    for (const { x, column, input, guess } of cellsAt(places, tip)) {
      if (x >= (collision?.x ?? Infinity)) break;
      box(column, MIDDLE, input.last, 'grey');
      label(centre(column), MIDDLE + 8, numeral(guess), 'accent');
    }
    for (const [i, { input, guess }] of tries.entries()) {
      const [column, y] = [input.length - 1 - places[0], MIDDLE + (i - (tries.length - 1) / 2) * 16];
      box(column, y - 2, input.last, 'ink', true);
      label(centre(column), y + 5.5, numeral(guess), 'accent');
    }
    if (collision) {
      const fork = collision.x - places[0];
      for (const [side, end] of [tip!, twin!].entries()) {
        const sign = side === 0 ? -1 : 1;
        const y = MIDDLE + sign * SPREAD;
        for (const { x, column, input } of cellsAt(places.slice(fork), end))
          box(fork + column, y, input.last, x === collision.x ? 'bad' : 'grey');
        const edge = MIDDLE + sign * (fork > 0 ? BOX / 2 : 0);
        shapes.push(
          {
            shape: 'line',
            points: [
              [fork * WIDTH - 1, edge],
              [fork * WIDTH + 1, y - (sign * BOX) / 2],
            ],
            ink: 'grey',
          },
          {
            shape: 'arrow',
            points: [
              [centre(fork), y - (sign * BOX) / 2],
              [centre(fork), MIDDLE + sign * 5.5],
            ],
            ink: 'bad',
          },
        );
        label(
          centre(fork + 2),
          y + sign * 8.5,
          `our learner says ${shortened(look.title(end.ours!), 20)}`,
          'good',
        );
      }
      shapes.push({
        shape: 'box',
        x: fork * WIDTH + 1,
        y: MIDDLE - 5.5,
        width: 5 * WIDTH - 2,
        height: 11,
        label: `N says ${shortened(look.title(collision.guess), 24)}`,
        ink: collision.guess,
        bold: true,
      });
    }
    return {
      kind: 'diagram',
      width: PLACES * WIDTH,
      height: HEIGHT + 6,
      shapes: shapes.map((shape) => ({ ...shape, ink: look.paint(shape.ink) })),
      key: [
        { label: 'value; its place is at the foot', tone: 'faint', glyph: 'box' },
        { label: 'N’s guess', tone: 'accent', glyph: 'dot' },
        { label: 'being tried', tone: 'ink', glyph: 'ghost' },
      ],
    };
  };
}
