import type { Variable, Viewer } from '../../../kit/charts';
import type { Sequence } from '../../../kit/mathematics';
import type { PrefixAnswers } from './answers';

const MOST_DRAWN = 200;
const MOST_LABELLED = 10;

/** The adversary's text, which must have been followed, and the floors that it has secured. */
interface Staircase {
  text: Sequence;
  answers: PrefixAnswers;
  /** From that length of the text on, the learner is believed not to go below the height. */
  floors: { from: number; height: number; label?: string }[];
}

/** The learner's outputs along the adversary's present text, with the floors under them. */
export function staircase(history: Variable<Staircase>): Viewer {
  return (look) => {
    const { text, answers, floors = [] } = history.at(look.step) ?? {};
    const length = text?.length ?? 0;
    const from = Math.max(0, length - MOST_DRAWN);
    const outputs = [];
    for (let prefix = text; prefix && prefix.length > from; prefix = prefix.parent)
      outputs.push({ x: prefix.length, y: answers!.on(prefix) });
    const corners = floors.map((floor) => ({ x: Math.max(from, floor.from), y: floor.height }));
    const points = [...corners, ...corners.slice(-1).map(({ y }) => ({ x: length, y }))];
    const labelled = floors.filter((floor) => floor.label && floor.from >= from).slice(-MOST_LABELLED);
    return {
      kind: 'plot',
      x: { label: 'length of the text', from, to: Math.max(10, length) },
      y: {
        label: 'index output',
        from: 0,
        to: 1 + Math.max(4, ...[...outputs, ...points].map(({ y }) => y)),
      },
      lines: [
        {
          label: 'floor',
          paint: look.paint('accent'),
          stroke: 'step',
          points: points.map((p) => ({ ...p, low: p.y, high: p.y })),
        },
      ],
      marks: [
        ...outputs.map((point) => ({ ...point, paint: look.paint(point.y), glyph: 'dot' as const })),
        ...labelled.map(({ from: x, height: y, label }) => ({
          x,
          y,
          label,
          paint: look.paint('accent'),
          glyph: 'ring' as const,
        })),
      ],
    };
  };
}
