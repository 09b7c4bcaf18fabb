import type { Chart, Conjectures, Run } from '../../../kit/charts';
import { numeral, shortened } from '../../../kit/words';
import { Sketch } from './sketch';

const PAST = 5;

/** The two things that an iterative learner is given for its latest guess, and the data that it no longer has. */
export const givenChart = ({ tape }: Run, outputs: Conjectures): Chart => ({
  title: 'All that the learner is given',
  caption: 'Earlier data reach it only through its own last guess.',
  view(look) {
    const row = outputs.outputs.lengthAt(look.step) - 1;
    const sketch = new Sketch();
    if (row >= 0) {
      const data = tape.tail(outputs.outputs.steps.at(row), PAST + 1);
      const y = data.pop()!;
      const last = row > 0 ? outputs.indexAt(row - 1) : undefined;
      const guess = outputs.indexAt(row);
      const name = (index?: number) => (index === undefined ? 'none yet' : shortened(look.title(index), 17));
      for (const [i, value] of data.reverse().entries())
        sketch.box(`datum ${row - 1 - i}`, [52 - 13 * i, 9, 11.5, 13], numeral(value), 'grey', 'dashed');
      if (row > 0) sketch.label('past', [58 - 6.5 * (data.length - 1), 3.5], 'forgotten');
      sketch.label('present', [84, 3.5], 'new datum');
      sketch.box(`datum ${row}`, [68, 9, 32, 13], `⟨${row}, ${numeral(y)}⟩`, 'accent');
      sketch.label('over last', [22, 34], 'last guess');
      sketch.box('last', [0, 40, 44, 13], name(last), last ?? 'grey');
      sketch.label('under new', [70, 58.5], 'new guess');
      sketch.box('new', [56, 40, 44, 13], name(guess), guess);
      sketch.arrow({ ink: 'ink' }, [44, 46.5], [56, 46.5]);
      sketch.arrow({ ink: 'ink' }, [84, 22], [84, 40]);
    }
    return sketch.view(look, 100, 62);
  },
});
