import type { Chart, Conjectures, Ink, Run, Shape } from '../../../kit/charts';
import { numeral, shortened } from '../../../kit/words';

const PAST = 5;

/** The two things that an iterative learner is given for its latest guess, and the data that it no longer has. */
export const givenChart = ({ tape }: Run, outputs: Conjectures): Chart => ({
  title: 'All that the learner is given',
  caption: 'Earlier data reach it only through its own last guess.',
  view(look) {
    const row = outputs.outputs.lengthAt(look.step) - 1;
    const shapes: Shape<Ink>[] = [];
    const box = (
      id: string | number,
      x: number,
      y: number,
      width: number,
      label: string,
      ink: Ink,
      dashed = false,
    ) =>
      shapes.push({
        id,
        shape: 'box',
        x,
        y,
        width,
        height: 13,
        label,
        ink,
        dashed,
        fill: dashed ? undefined : 'tint',
      });
    const arrow = (...points: [number, number][]) => shapes.push({ shape: 'arrow', points, ink: 'ink' });
    const label = (x: number, y: number, words: string) =>
      shapes.push({ shape: 'label', x, y, label: words, ink: 'grey' });
    if (row >= 0) {
      const data = tape.tail(outputs.outputs.steps.at(row), PAST + 1);
      const y = data.pop()!;
      const [last, guess] = [row > 0 ? outputs.indexAt(row - 1) : undefined, outputs.indexAt(row)];
      const name = (index: number) => shortened(look.title(index), 17);
      data
        .reverse()
        .forEach((value, i) => box(row - 1 - i, 52 - 13 * i, 9, 11.5, numeral(value), 'grey', true));
      if (row > 0) label(58 - 6.5 * (data.length - 1), 3.5, 'forgotten');
      label(84, 3.5, 'new datum');
      box(row, 68, 9, 32, `⟨${row}, ${numeral(y)}⟩`, 'accent');
      label(22, 34, 'last guess');
      box('last guess', 0, 40, 44, last === undefined ? 'none yet' : name(last), last ?? 'grey');
      label(70, 58.5, 'new guess');
      box('new guess', 56, 40, 44, name(guess), guess);
      arrow([44, 46.5], [56, 46.5]);
      arrow([84, 22], [84, 40]);
    }
    const painted = shapes.map((shape) => ({ ...shape, ink: look.paint(shape.ink) }));
    return { kind: 'diagram', width: 100, height: 62, shapes: painted };
  },
});
