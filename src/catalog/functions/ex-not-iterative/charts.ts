import { Curves, raster } from '../../../kit/charts';
import type { Chart, FollowedOnText, Following, Ink, Shape, Variable } from '../../../kit/charts';
import { PATIENCE, upTo } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';
import { escapeCharts } from '../lib/collisions/charts';
import type { EscapeMoves } from '../lib/collisions/construction';
import { placesShown, prefixesAt, type EscapeScene } from '../lib/collisions/scene';
import { tapesView } from '../lib/collisions/tapes-view';
import { givenChart } from '../lib/iterative-view';
import type { learner, printedLearners } from './learner';

const STATES = 6;
const [PITCH, BOX, HEIGHT, MIDDLE] = [20, 9, 60, 30];

/** An iterative learner as an automaton: its guesses are the states, and each datum is an arrow. */
const statesChart = (scenes: Variable<EscapeScene>): Chart => ({
  title: 'N’s guesses are its whole memory',
  caption: 'A box is a guess, and an arrow a datum ⟨place, value⟩. N sees one box and one arrow.',
  view(look) {
    const scene = scenes.at(look.step);
    const { text, collision, tries = [] } = scene ?? {};
    const places = placesShown(scene, STATES, 3);
    const shapes: Shape<Ink>[] = [];
    const left = (x: number) => (x - places[0] + 1) * PITCH - BOX;
    const datum = (x: number, value: number) => `⟨${x}, ${numeral(value)}⟩`;
    const state = (
      x: number,
      value: number,
      y: number,
      guess: number | undefined,
      ink: Ink,
      dashed = false,
    ) =>
      shapes.push({
        id: `after ${datum(x, value)}`,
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
    const arrow = (points: [number, number][], label: string, ink: Ink, dashed = false) =>
      shapes.push({ shape: 'arrow', points, label, ink, dashed });
    for (const { x, input, guess } of prefixesAt(places, text)) {
      const merged = x >= (collision?.x ?? Infinity);
      state(x, input.last, MIDDLE, guess, merged ? 'bad' : 'accent');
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
    for (const [i, { value, guess }] of tries.entries()) {
      const [x, y] = [text!.input.length, MIDDLE + (i - (tries.length - 1) / 2) * 12];
      const ink = guess === undefined ? 'warn' : 'grey';
      state(x, value, y, guess, ink, true);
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

export function drawDuel(duel: Following<EscapeMoves>): void {
  const { scenes, heights } = escapeCharts(duel);
  duel.run.show(statesChart(scenes), heights, {
    title: 'The two texts',
    caption: 'They differ at the collision only.',
    view: tapesView(scenes, { names: ['text', 'twin'], most: 7 }),
  });
}

export function drawLearner(reading: FollowedOnText<typeof learner>): void {
  reading.flagMindChanges();
  reading.run.show({
    title: 'The explanatory learner of L',
    caption: 'Its table needs all the earlier values, of which its last guess held only the first.',
    view: raster(reading.outputs(), reading.source, { places: () => upTo(12) }),
  });
}

export function drawRaces(races: FollowedOnText<typeof printedLearners>): void {
  const { run, source } = races;
  const outputs = races.outputs();
  const places = new Curves(run);
  places.declare(0, { label: '', ink: 'accent', stroke: 'step' });
  races.on({
    race: ({ suspect }) => places.add(0, suspect),
    wait: ({ steps }) => steps === PATIENCE && run.flag(),
  });
  races.flagMindChanges();
  run.show(
    {
      title: 'The iterative learner’s guesses against the target',
      caption: 'Its patch follows the loser of each race. The hole loses them all.',
      view: raster(outputs, source, { rows: 11, places: () => upTo(10) }),
    },
    givenChart(run, outputs),
    {
      title: 'The place that it patches',
      caption: 'It comes to rest on the hole.',
      view: places.view({ y: { label: 'place' } }),
    },
  );
}
