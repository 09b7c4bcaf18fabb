// A mind change is a change of index, even to another index of the same set or function.
import { grouped } from '../notation';
import { upTo } from '../numbers';
import type { Monitor } from '../run/findings';
import type { Viewer } from '../trace/look';
import { RESOLUTION } from '../trace/series';
import type { Conjectures } from './conjectures';

const point = (x: number, y: number) => ({ x, y, low: y, high: y });

/** Their number so far, against the stage. */
export const mindChangePlot =
  (channel: Conjectures): Viewer =>
  (look) => {
    const { mindChanges, lastChange } = channel.mindChanges(channel.outputs.lengthAt(look.step));
    // The count only rises, so evenly spaced counts give the curve to within a pixel or two.
    const drawn = Math.min(mindChanges, RESOLUTION);
    const rises = upTo(drawn)
      .map((i) => Math.ceil(((i + 1) * mindChanges) / drawn))
      .map((count) => point(channel.stageAt(channel.retractions.at(count - 1)), count));
    const paint = look.paint('ink');
    const points = [point(0, 0), ...rises, point(look.stage, mindChanges)];
    return {
      kind: 'plot',
      x: look.stages,
      y: { label: 'mind changes', from: 0, to: Math.max(2, mindChanges) },
      lines: [{ id: 'changes', label: grouped(mindChanges), paint, stroke: 'step', points }],
      marks: mindChanges > 0 ? [{ x: lastChange, y: mindChanges, paint, glyph: 'dot' }] : [],
    };
  };

/** Their number so far, and the stage of the last. */
export const mindChangeCount =
  (channel: Conjectures): Monitor =>
  (look) => {
    const length = channel.outputs.lengthAt(look.step);
    const { mindChanges, lastChange } = channel.mindChanges(length);
    const count = { title: 'mind changes', status: 'exact' } as const;
    if (mindChanges === 0) return { ...count, text: 'None so far.' };
    return {
      ...count,
      text: `${grouped(mindChanges)} so far, ${mindChanges > 1 ? 'the last ' : ''}at stage ${grouped(lastChange)}.`,
      witness: channel.outputs.steps.at(channel.retractions.at(mindChanges - 1)),
    };
  };
