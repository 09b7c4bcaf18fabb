import { range } from 'd3-array';
import { counts, type FollowingText, type Viewer } from '../../../kit/charts';
import type { Witness } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { errorRaster } from '../lib/error-raster';
import { chartWindow, errorsFoundAt, evidenceOn, outputsOnText, type OutputsOnText } from '../lib/errors';

const SHOWN = 40;

/** The number of errors in each of the latest outputs. Infinitely many are an arrow at the top. */
function errorCounts(subject: OutputsOnText): Viewer {
  const { outputs, source } = subject;
  return (look) => {
    const evidence = evidenceOn(look, subject);
    const length = outputs.outputs.lengthAt(look.step);
    const window = length > 0 ? chartWindow(evidence, length - 1) : 0;
    const counted = source.target
      ? range(Math.max(0, length - SHOWN), length).map((row) => ({
          x: outputs.stageAt(row),
          paint: look.paint(outputs.indexAt(row)),
          ...errorsFoundAt(evidence, row, window),
        }))
      : [];
    const finite = counted.filter(({ count }) => count < Infinity);
    const top = Math.max(4, ...finite.map(({ count }) => count + 1));
    const label = counted.every(({ exact }) => exact) ? 'errors' : `errors seen below ${grouped(window)}`;
    return {
      kind: 'plot',
      x: { ...look.stages, from: counted[0]?.x ?? 0 },
      y: { label: source.target ? label : 'the target is unknown', from: 0, to: top },
      lines: [
        {
          label: '',
          paint: { tone: 'faint' },
          stroke: 'line',
          points: finite.map(({ x, count: y }) => ({ x, y, low: y, high: y })),
        },
      ],
      marks: counted.map(({ x, count, paint }) =>
        count < Infinity ? { x, y: count, paint, glyph: 'dot' } : { x, y: top, paint, glyph: 'up' },
      ),
      key:
        finite.length < counted.length
          ? [{ label: 'infinitely many', tone: 'grey', glyph: 'up' }]
          : undefined,
    };
  };
}

export function drawCharts(moves: FollowingText, witness: Witness): void {
  const subject = outputsOnText(moves);
  moves.flagMindChanges();
  moves.run.show(
    {
      title: 'Where each guess is wrong',
      caption: 'Time runs down. Only errors are inked, and a shaded column is a record.',
      view: errorRaster(subject, { witness }),
    },
    {
      title: 'How often each guess is output',
      caption: 'A wholly pale bar has not grown in the second half.',
      view: counts(moves.outputs(), { most: 5 }),
    },
    {
      title: 'Errors in each guess',
      caption: 'On a cofinite set: always finitely many, and again and again none.',
      view: errorCounts(subject),
    },
  );
}
