import { Curves, type FollowedOnText } from '../../../kit/charts';
import { PAUSE } from '../../../kit/mathematics';
import type { Witness } from '../../../kit/verdicts';
import { errorRaster } from '../lib/error-raster';
import { outputsOnText } from '../lib/errors';
import type { learner } from './learner';

export function drawCharts(moves: FollowedOnText<typeof learner>, witness: Witness): void {
  const { run } = moves;
  const subject = outputsOnText(moves);
  const data = new Curves(run);
  run.show(
    {
      title: 'Where each guess is wrong',
      caption: 'Time runs down. The shaded columns of the records cut clean through the wrong tail.',
      view: errorRaster(subject, { witness, columns: 32, ahead: 6 }),
    },
    {
      title: 'The text and its records',
      caption: 'The guess is the dots so far, and all that lies above the staircase.',
      view: data.view({ y: { label: 'datum' } }),
    },
  );
  data.declare('maximum', { label: 'maximum', ink: 'accent', stroke: 'step' });
  data.declare('records', { label: '', ink: 'accent', stroke: 'dots' });
  data.declare('others', { label: 'others', ink: 'grey', stroke: 'dots' });
  moves.on({
    record({ x }) {
      data.add('maximum', x);
      data.add('records', x);
    },
    other({ x }) {
      if (x !== PAUSE) data.add('others', x);
    },
  });
  moves.flag('record');
}
