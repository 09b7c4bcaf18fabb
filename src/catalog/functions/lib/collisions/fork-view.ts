import type { Ink, Variable, Viewer } from '../../../../kit/charts';
import { numeral, shortened } from '../../../../kit/words';
import { Sketch } from '../sketch';
import { placesShown, prefixesAt, type EscapeScene } from './scene';

const PLACES = 10;
const [WIDTH, HEIGHT, MIDDLE, SPREAD, BOX] = [10, 64, 32, 20, 9];

/** The text as a row of boxes that forks at a collision, with the one guess between its two branches. */
export function forkView(scenes: Variable<EscapeScene>): Viewer {
  return (look) => {
    const scene = scenes.at(look.step);
    const { text, twin, collision, tries = [] } = scene ?? {};
    const places = placesShown(scene, PLACES);
    const sketch = new Sketch();
    const left = (x: number) => (x - places[0]) * WIDTH;
    const centre = (x: number) => left(x) + WIDTH / 2;
    const box = (id: string, x: number, y: number, value: number, ink: Ink, style?: 'dashed') =>
      sketch.box(id, [left(x) + 1, y - BOX / 2, WIDTH - 2, BOX], numeral(value), ink, style);
    for (const x of places) sketch.label(`place ${x}`, [centre(x), HEIGHT + 4], String(x));
    for (const { x, input, guess } of prefixesAt(places, text)) {
      if (x === collision?.x) break;
      box(`${x}: ${input.last}`, x, MIDDLE, input.last, 'grey');
      sketch.label(`guess on ${x}: ${input.last}`, [centre(x), MIDDLE + 8], numeral(guess), 'accent');
    }
    const answered = tries.filter(({ guess }) => guess !== undefined);
    for (const [i, { value, guess }] of answered.entries()) {
      const x = text!.input.length;
      const y = MIDDLE + (i - (answered.length - 1) / 2) * 16;
      box(`${x}: ${value}`, x, y - 2, value, 'ink', 'dashed');
      sketch.label(`guess on ${x}: ${value}`, [centre(x), y + 5.5], numeral(guess!), 'accent');
    }
    if (collision) {
      const { x: fork, guess } = collision;
      for (const [side, end] of [text!, twin!].entries()) {
        const sign = side === 0 ? -1 : 1;
        const y = MIDDLE + sign * SPREAD;
        const innerEdge = y - (sign * BOX) / 2;
        for (const { x, input } of prefixesAt(places, end))
          if (x >= fork) box(`${x} on side ${side}`, x, y, input.last, x === fork ? 'bad' : 'grey');
        sketch.line('grey', [left(fork) - 1, MIDDLE + (sign * BOX) / 2], [left(fork) + 1, innerEdge]);
        sketch.arrow({ ink: 'bad' }, [centre(fork), innerEdge], [centre(fork), MIDDLE + sign * 5.5]);
        const ours = `our learner says ${shortened(look.title(end.ours!), 20)}`;
        sketch.label(`ours on side ${side}`, [centre(fork + 2), y + sign * 8.5], ours, 'good');
      }
      const shared = `N says ${shortened(look.title(guess), 24)}`;
      sketch.box('shared guess', [left(fork) + 1, MIDDLE - 5.5, 5 * WIDTH - 2, 11], shared, guess, 'bold');
    }
    return sketch.view(look, PLACES * WIDTH, HEIGHT + 6, [
      { label: 'value; its place is at the foot', tone: 'faint', glyph: 'box' },
      { label: 'N’s guess', tone: 'accent', glyph: 'dot' },
      { label: 'being tried', tone: 'ink', glyph: 'ghost' },
    ]);
  };
}
