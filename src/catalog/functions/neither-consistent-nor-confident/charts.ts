import { Curves, hue, Markers, Table, type CellStyle, type Followed, type Ink } from '../../../kit/charts';
import { COLUMNS, type markedHoles } from './construction';

const [WIDTH, LINES] = [15, 8];

/** The markers are drawn along the inputs of θ, and not as columns. */
export function drawHoles(holes: Followed<typeof markedHoles>): void {
  const { run } = holes;
  const cells = new Table(run);
  const markers = new Markers(run);
  const curve = new Curves(run);
  curve.declare(0, { label: '', ink: 'accent', stroke: 'step' });
  const draw = (x: number, value: number | string, ink: Ink, style?: CellStyle) =>
    x < WIDTH * LINES && cells.write(Math.floor(x / WIDTH), x % WIDTH, value, ink, style);
  holes.on({
    headed: ({ e }) => draw(0, e, e, 'solid'),
    placed: ({ i }) => markers.move(i, 0, 'start'),
    zero: ({ x }) => draw(x, 0, 'grey'),
    contradicted: ({ i, x, bit }) => draw(x, bit, hue(i), 'tint'),
    moved: ({ i, row }) => markers.move(i, row, 'too few gaps'),
    hole: ({ x }) => draw(x, '↑', 'warn', 'frame'),
    markers: ({ resting }) => curve.add(0, resting),
  });
  holes.flagChanges({ markers: ({ resting }) => resting }, 0);
  run.show(
    {
      title: `The first ${WIDTH * LINES} places of θ`,
      caption: 'A marker at rest either contradicts its program or keeps a hole for good.',
      view: cells.view({
        rows: { head: LINES },
        columns: { head: WIDTH },
        rowLabel: (row) => `${row * WIDTH} +`,
        key: [
          { label: 'hole kept by a marker', tone: 'warn', glyph: 'frame' },
          { label: 'written against a program', tone: 'faint', glyph: 'box' },
        ],
      }),
    },
    {
      title: 'Markers that stayed put',
      caption: `Of the first ${COLUMNS}. With a cofinite set, this keeps coming back to a fixed number.`,
      view: curve.view({ y: { label: 'markers', to: COLUMNS } }),
    },
    {
      title: 'Marker rows against time',
      caption: 'A marker at rest is a level line.',
      view: markers.view({ axis: 'row', most: 6, name: String }),
    },
  );
}
