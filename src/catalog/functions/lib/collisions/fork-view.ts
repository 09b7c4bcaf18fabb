import type { Ink, Shape, Variable, Viewer } from '../../../../kit/charts';
import { numeral, shortened } from '../../../../kit/words';
import { placesShown, prefixesAt, type EscapeScene } from './scene';

const PLACES = 10;
const [WIDTH, HEIGHT, MIDDLE, SPREAD, BOX] = [10, 64, 32, 20, 9];

/** The text as a row of boxes that forks at a collision, with the one guess between its two branches. */
export function forkView(scenes: Variable<EscapeScene>): Viewer {
  return (look) => {
    const scene = scenes.at(look.step);
    const { text, twin, collision, tries = [] } = scene ?? {};
    const places = placesShown(scene, PLACES);
    const shapes: Shape<Ink>[] = [];
    const label = (id: string, x: number, y: number, words: string, ink: Ink) =>
      shapes.push({ id, shape: 'label', x, y, label: words, ink });
    const box = (id: string, column: number, y: number, value: number, ink: Ink, dashed = false) =>
      shapes.push({
        id,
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
    for (const [column, x] of places.entries())
      label(`place ${x}`, centre(column), HEIGHT + 4, String(x), 'grey');
    for (const { x, column, input, guess } of prefixesAt(places, text)) {
      if (x >= (collision?.x ?? Infinity)) break;
      box(`${x}: ${input.last}`, column, MIDDLE, input.last, 'grey');
      label(`guess on ${x}: ${input.last}`, centre(column), MIDDLE + 8, numeral(guess), 'accent');
    }
    const answered = tries.filter(({ guess }) => guess !== undefined);
    for (const [i, { value, guess }] of answered.entries()) {
      const x = text!.input.length;
      const y = MIDDLE + (i - (answered.length - 1) / 2) * 16;
      box(`${x}: ${value}`, x - places[0], y - 2, value, 'ink', true);
      label(`guess on ${x}: ${value}`, centre(x - places[0]), y + 5.5, numeral(guess!), 'accent');
    }
    if (collision) {
      const fork = collision.x - places[0];
      for (const [side, end] of [text!, twin!].entries()) {
        const sign = side === 0 ? -1 : 1;
        const y = MIDDLE + sign * SPREAD;
        for (const { x, column, input } of prefixesAt(places.slice(fork), end))
          box(
            `${x}: ${input.last}, side ${side}`,
            fork + column,
            y,
            input.last,
            x === collision.x ? 'bad' : 'grey',
          );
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
          `ours ${side}`,
          centre(fork + 2),
          y + sign * 8.5,
          `our learner says ${shortened(look.title(end.ours!), 20)}`,
          'good',
        );
      }
      shapes.push({
        id: 'shared guess',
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
