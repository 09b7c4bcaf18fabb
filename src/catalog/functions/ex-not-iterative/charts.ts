import type { Chart, Ink, Shape } from '../../../kit/charts';
import { numeral } from '../../../kit/words';
import type { Chase } from '../lib/chase';
import { cellsAt, placesShown } from '../lib/chase-views';

const STATES = 6;
const [PITCH, BOX, HEIGHT, MIDDLE] = [20, 9, 60, 30];

/** An iterative learner as an automaton: its guesses are the states, and each datum is an arrow. */
export const statesChart = (chase: Chase): Chart => ({
  title: 'N’s guesses are its whole memory',
  caption: 'A box is a guess, and an arrow a datum ⟨place, value⟩. N sees one box and one arrow.',
  view(look) {
    const { tip, collision, tries = [], pending } = chase.standings.at(look.step) ?? {};
    const places = placesShown(chase, look, STATES, 3);
    const shapes: Shape<Ink>[] = [];
    const left = (x: number) => (x - places[0] + 1) * PITCH - BOX;
    const state = (x: number, y: number, guess: number | undefined, ink: Ink, dashed = false) =>
      shapes.push({
        shape: 'box',
        x: left(x),
        y: y - 5,
        width: BOX,
        height: 10,
        label: guess === undefined ? '?' : numeral(guess),
        ink,
        dashed,
        fill: dashed ? undefined : 'tint',
      });
    const datum = (x: number, value: number) => `⟨${x}, ${numeral(value)}⟩`;
    const arrow = (points: [number, number][], label: string, ink: Ink, dashed = false) =>
      shapes.push({ shape: 'arrow', points, label, ink, dashed });
    for (const { x, input, guess } of cellsAt(places, tip)) {
      const merged = x >= (collision?.x ?? Infinity);
      state(x, MIDDLE, guess, merged ? 'bad' : 'accent');
      if (x !== collision?.x)
        arrow(
          [
            [left(x - 1) + BOX, MIDDLE],
            [left(x), MIDDLE],
          ],
          datum(x, input.last),
          'ink',
        );
    }
    const asked: [value: number, guess?: number][] = tries.map(({ input, guess }) => [input.last, guess]);
    if (pending !== undefined) asked.push([pending]);
    for (const [i, [value, guess]] of asked.entries()) {
      const [x, y] = [tip!.input.length, MIDDLE + (i - (asked.length - 1) / 2) * 12];
      const ink = guess === undefined ? 'warn' : 'grey';
      state(x, y, guess, ink, true);
      arrow(
        [
          [left(x - 1) + BOX, MIDDLE],
          [left(x), y],
        ],
        datum(x, value),
        ink,
        true,
      );
    }
    for (const [side, value] of collision?.values.entries() ?? []) {
      const [x, sign] = [collision!.x, side === 0 ? -1 : 1];
      const [from, to] = [left(x - 1) + BOX / 2, left(x) + BOX / 2];
      const [edge, y] = [MIDDLE + sign * 5, MIDDLE + sign * 18];
      arrow(
        [
          [from, edge],
          [from, y],
          [to, y],
          [to, edge],
        ],
        datum(x, value),
        'bad',
      );
    }
    return {
      kind: 'diagram',
      width: STATES * PITCH,
      height: HEIGHT,
      shapes: shapes.map((shape) => ({ ...shape, ink: look.paint(shape.ink) })),
      key: [
        { label: 'guess', tone: 'accent', glyph: 'frame' },
        { label: 'being tried', tone: 'grey', glyph: 'ghost' },
        { label: 'one guess for two texts', tone: 'bad', glyph: 'frame' },
      ],
    };
  },
});
