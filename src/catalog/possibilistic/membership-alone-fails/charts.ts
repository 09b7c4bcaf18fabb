import { Curves, Dialogue, type Followed } from '../../../kit/charts';
import { Zoom } from '../lib/drawing/zoom';
import type { adversary } from './adversary';
import { lengthOf, written, type LongDecimal } from './long-decimals';

export function drawCharts(moves: Followed<typeof adversary>, low: LongDecimal): void {
  const { run } = moves;
  const zoom = new Zoom(run);
  const dialogue = new Dialogue(run);
  const digits = new Curves(run, 'digits');
  run.show(
    {
      title: 'The gap that never closes',
      caption: 'Each line enlarges the blue part above it. Every degree inside fits all answers so far.',
      view: zoom.view,
    },
    {
      title: 'Digits against time',
      caption: 'The twin never needs more than one digit beyond the queries and the first target.',
      view: digits.view({ y: { label: 'digits' } }),
    },
    { title: 'The queries', caption: 'Both targets give these answers.', view: dialogue.view() },
  );
  digits.declare('asked', { label: 'queries', ink: 'grey', stroke: 'step' });
  digits.declare('twin', { label: 'twin', ink: 'accent', stroke: 'step' });

  let row = 0;
  let longest = 0;
  const gapTo = (high: LongDecimal) => ({ low: written(low), high: written(high) });
  const place = (x: LongDecimal, high: LongDecimal) => Number(((x - low) * 1000n) / (high - low)) / 1000;
  const showTwin = (twin: LongDecimal, high: LongDecimal) =>
    zoom.set(row, { ...gapTo(high), probe: { at: place(twin, high), label: `twin ${written(twin)}` } });
  moves.on({
    start: ({ twin, high }) => showTwin(twin, high),
    answer({ degree, held, high, narrows }) {
      const reply = held ? 'yes' : 'no';
      const probe = { at: place(degree, high), held, label: `${written(degree)}? ${reply}` };
      zoom.set(row, { ...gapTo(high), probe, kept: narrows ? [0, probe.at] : undefined });
      dialogue.add({ speaker: 'MQ', says: `(φ, ${written(degree)})`, reply, ink: held ? 'good' : 'grey' });
      longest = Math.max(longest, lengthOf(degree));
      digits.add('asked', longest);
    },
    gap({ high, twin, narrows }) {
      if (narrows) {
        row++;
        run.flag();
      }
      showTwin(twin, high);
      digits.add('twin', lengthOf(twin));
    },
    stop({ output, missed }) {
      const reply = `it was ${written(missed)}`;
      dialogue.add({ speaker: 'stop', says: `(φ, ${written(output)})`, reply, ink: 'bad' });
      run.flag();
    },
  });
}
