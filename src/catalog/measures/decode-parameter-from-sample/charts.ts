import Fraction from 'fraction.js';
import type { Ink, Shape } from '../../../kit/charts';
import { spelled } from '../lib/bits';
import { signed } from '../lib/deficiency';
import type { Decoder, Node } from './learner';

export const ZOOM = { width: 100, height: 40 };
const ROWS = 4;
/** A prefix's interval spans the picture from LEFT, and each child takes a quarter of it, at one end. */
const [LEFT, SPAN] = [6, 88];

/** The latest forks on the way to the agreed prefix, each magnified four times more than the one above. */
export function zoom(decoder: Decoder, showBias: boolean): Shape<Ink>[] {
  const { agreed, survivors, c } = decoder;
  const { n, ones } = decoder.checkpoints.at(-1)!;
  const forks: Node[] = [decoder.root];
  for (const bit of agreed) forks.push(forks.at(-1)!.children[bit]);
  const shown = forks.filter(({ bits }) => bits.length < survivors[0].bits.length).slice(-ROWS);
  return shown.flatMap((fork, row) => {
    const y = 10 * row + 2.5;
    const shapes = fork.children.flatMap(({ bits, ball, worst }, bit): Shape<Ink>[] => {
      const [x, width] = [LEFT + 0.75 * SPAN * bit, SPAN / 4];
      const alive = survivors.some((each) => bits.every((b, i) => each.bits[i] === b));
      const ink = alive ? 'good' : 'bad';
      const verdict =
        worst > c ? `${signed(worst)} > ${c}: cut` : alive ? `${signed(worst)} ≤ ${c}` : 'all below it cut';
      const opened = row + 1 < shown.length && shown[row + 1].bits.at(-1) === bit;
      const label = `${spelled(bits)}…${showBias ? `\n${ball.name()}` : ''}`;
      return [
        { shape: 'box', x, y, width, height: 5, ink, fill: 'tint', dashed: !alive, label },
        {
          shape: 'label',
          x: bit ? x - 1.5 : x + width + 1.5,
          y: y + 2.5,
          anchor: bit ? 'end' : 'start',
          label: verdict,
          ink,
        },
        ...(opened ? [0, 1] : []).map((end): Shape<Ink> => ({
          shape: 'line',
          points: [
            [x + end * width, y + 5],
            [LEFT + end * SPAN, y + 10],
          ],
          ink: 'faint',
        })),
      ];
    });
    const [low, high] = fork.ball.ends;
    const x = LEFT + SPAN * new Fraction(ones, n).sub(low).div(high.sub(low)).valueOf();
    if (!showBias || x < 0 || x > ZOOM.width) return shapes;
    return [...shapes, { shape: 'mark', x, y: y - 0.7, glyph: 'down', ink: 'ink' } as const];
  });
}
