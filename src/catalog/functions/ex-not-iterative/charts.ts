import { Curves, raster } from '../../../kit/charts';
import type { Chart, FollowedOnText, Following, Ink, Variable } from '../../../kit/charts';
import { PATIENCE, upTo } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';
import { escapeCharts } from '../lib/collisions/charts';
import type { EscapeMoves } from '../lib/collisions/construction';
import { placesShown, prefixesAt, type EscapeScene } from '../lib/collisions/scene';
import { tapesView } from '../lib/collisions/tapes-view';
import { givenChart } from '../lib/iterative-view';
import { Sketch } from '../lib/sketch';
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
    const sketch = new Sketch();
    const left = (x: number) => (x - places[0] + 1) * PITCH - BOX;
    const datum = (x: number, value: number) => `⟨${x}, ${numeral(value)}⟩`;
    const state = (label: string, x: number, y: number, guess: string, ink: Ink, style?: 'dashed') =>
      sketch.box(`after ${label}`, [left(x), y - 5, BOX, 10], guess, ink, style);
    for (const { x, input, guess } of prefixesAt(places, text)) {
      const label = datum(x, input.last);
      state(label, x, MIDDLE, numeral(guess), x >= (collision?.x ?? Infinity) ? 'bad' : 'accent');
      if (x !== collision?.x)
        sketch.arrow({ label, ink: 'ink' }, [left(x - 1) + BOX, MIDDLE], [left(x), MIDDLE]);
    }
    for (const [i, { value, guess }] of tries.entries()) {
      const x = text!.input.length;
      const y = MIDDLE + (i - (tries.length - 1) / 2) * 12;
      const label = datum(x, value);
      const ink = guess === undefined ? 'warn' : 'grey';
      state(label, x, y, guess === undefined ? '?' : numeral(guess), ink, 'dashed');
      sketch.arrow({ label, ink, dashed: true }, [left(x - 1) + BOX, MIDDLE], [left(x), y]);
    }
    for (const [side, value] of collision?.values.entries() ?? []) {
      const { x } = collision!;
      const sign = side === 0 ? -1 : 1;
      const [from, to] = [left(x - 1) + BOX / 2, left(x) + BOX / 2];
      const [edge, y] = [MIDDLE + sign * 5, MIDDLE + sign * 18];
      sketch.arrow({ label: datum(x, value), ink: 'bad' }, [from, edge], [from, y], [to, y], [to, edge]);
    }
    return sketch.view(look, STATES * PITCH, HEIGHT, [
      { label: 'guess', tone: 'accent', glyph: 'frame' },
      { label: 'being tried', tone: 'grey', glyph: 'ghost' },
      { label: 'one guess for two texts', tone: 'bad', glyph: 'frame' },
    ]);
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
