import { Fraction } from 'fraction.js';
import { above, Curves, Diagram, link, outputLanes } from '../../../kit/charts';
import type { Followed, Ink, Shape } from '../../../kit/charts';
import { OPPONENT } from '../../../kit/mathematics';
import { bitsName } from '../lib/bits';
import { signed } from '../lib/deficiency';
import type { Decoder, PrefixNode } from './decoder';
import type { learner } from './learner';

const ZOOM = { width: 100, height: 40 };
const ROWS = 4;
/** A prefix's interval spans the picture from LEFT, and each child takes a quarter of it, at one end. */
const [LEFT, SPAN] = [6, 88];

/** The latest forks on the way to the agreed prefix, each magnified four times more than the one above. */
function zoom(decoder: Decoder, showBias: boolean): Shape<Ink>[] {
  const { agreed, survivors, c } = decoder;
  const { n, ones } = decoder.checkpoints.at(-1)!;
  const forks: PrefixNode[] = [decoder.root];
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
      const label = `${bitsName(bits)}…${showBias ? `\n${ball.name()}` : ''}`;
      const id = bits.join('');
      const beside = bit
        ? ({ x: x - 1.5, anchor: 'end' } as const)
        : ({ x: x + width + 1.5, anchor: 'start' } as const);
      const magnifier = (end: number): Shape<Ink> => ({
        ...link(x + end * width, y + 5, LEFT + end * SPAN, y + 10),
        ink: 'faint',
      });
      return [
        { shape: 'box', id, x, y, width, height: 5, ink, fill: 'tint', dashed: !alive, label },
        { shape: 'label', id: `verdict ${id}`, ...beside, y: y + 2.5, label: verdict, ink },
        ...(opened ? [0, 1] : []).map(magnifier),
      ];
    });
    const [low, high] = fork.ball.ends;
    const x = LEFT + SPAN * new Fraction(ones, n).sub(low).div(high.sub(low)).valueOf();
    if (!showBias || x < 0 || x > ZOOM.width) return shapes;
    return [...shapes, { shape: 'mark', x, y: y - 0.7, glyph: 'down', ink: 'ink' } as const];
  });
}

export function drawCharts(moves: Followed<typeof learner>, isCoins: boolean): void {
  const { run } = moves;
  const outputs = moves.outputs();
  const guesses = moves.outputs(OPPONENT);
  const diagram = new Diagram(run);
  const curves = new Curves(run, 'decoded');
  curves.declare('bits', { label: 'bits', ink: 'accent', stroke: 'step' });
  moves.on({
    decoded: ({ decoder }) => diagram.draw(zoom(decoder, isCoins)),
    output: ({ n, agreed }) => curves.add('bits', agreed.length, n),
  });
  moves.flag('raise');
  moves.flagChanges({ output: ({ agreed }) => agreed.join('') }, '');
  run.show(
    {
      title: 'Prefixes of Z, and their deficiencies against c',
      caption: `Each row magnifies the survivor above it.${isCoins ? ' A box spans the biases of its reals, and the triangle marks the share of ones.' : ''}`,
      view: diagram.view(ZOOM.width, ZOOM.height),
    },
    {
      title: 'Bits of Z decoded',
      caption: isCoins
        ? 'Each further bit takes about sixteen times the sample.'
        : 'The tree grows as the square root of the sample.',
      view: curves.view({ y: { label: 'bits' }, x: { label: 'sample', log: true } }),
    },
    {
      title: 'From reals to measures',
      caption: 'The new learner changes its mind when L does.',
      view: above(['L', outputLanes(guesses, { most: 2 })], ['Output', outputLanes(outputs, { most: 2 })]),
    },
  );
}
