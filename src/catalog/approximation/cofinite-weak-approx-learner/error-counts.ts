import { range } from 'd3-array';
import type { Viewer } from '../../../kit/charts';
import { grouped } from '../../../kit/words';
import { chartWindow, evidenceOn, tallyAt, type Subject } from '../lib/errors';

const SHOWN = 40;

/** The number of errors in each of the latest outputs. Infinitely many are an arrow at the top. */
export function errorCounts(subject: Subject): Viewer {
  const { outputs, source } = subject;
  return (look) => {
    const [truth, evidence] = [source.target, evidenceOn(look, subject)];
    const length = outputs.outputs.lengthAt(look.step);
    const window = length > 0 ? chartWindow(evidence, length - 1) : 0;
    const counted = truth
      ? range(Math.max(0, length - SHOWN), length).map((row) => ({
          x: outputs.stageAt(row),
          paint: look.paint(outputs.indexAt(row)),
          ...tallyAt(evidence, row, window),
        }))
      : [];
    const finite = counted.filter(({ count }) => count < Infinity);
    const top = Math.max(4, ...finite.map(({ count }) => count + 1));
    const label = counted.every(({ exact }) => exact) ? 'errors' : `errors seen below ${grouped(window)}`;
    return {
      kind: 'plot',
      x: { ...look.stages, from: counted[0]?.x ?? 0 },
      y: { label: truth ? label : 'the target is unknown', from: 0, to: top },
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
