import { arrow, box, Diagram, Table, type Followed, type Ink, type Part } from '../../../kit/charts';
import type { Nat } from '../../../kit/mathematics';
import { hyp, indexName } from '../../../kit/words';
import { FIXED_POINTS, PLACES, type construction } from './construction';

const tinted = (x: number, y: number, name: string, index: number) =>
  ({ ...box(x, y, 3.4, 1.6, `${name} = ${indexName(index)}`), ink: index, fill: 'tint' }) as Part;

const inked = (part: Part): Part => ({ ...part, ink: 'ink' });

/** How e comes from v, by two routes that meet in one function. */
function square({ v, e, image }: { v: number; e?: number; image?: Nat }): Part[] {
  const shapes = [tinted(3.3, 0.2, 'v', v)];
  if (e !== undefined) shapes.push(tinted(0.1, 4, 'e', e), inked(arrow(4, 1.8, 2, 4, 'd')));
  if (image === undefined) return shapes;
  const loop: Part = {
    shape: 'arrow',
    points: [
      [1.8, 5.6],
      [1.8, 7],
      [8.2, 7],
      [8.2, 5.6],
    ],
    label: 'e finds f(e), and runs it',
    ink: 'accent',
    dashed: true,
  };
  return [
    ...shapes,
    tinted(6.5, 4, 'f(e)', Number(image)),
    inked(arrow(3.5, 4.8, 6.5, 4.8, 'f')),
    inked(arrow(6, 1.8, 8, 4, 'v run on v')),
    loop,
  ];
}

function valueTable(moves: Followed<typeof construction>): Table {
  const table = new Table(moves.run);
  let rows = 0;
  function write(row: number, x: number, value: Nat | undefined, ink: Ink): void {
    if (value === undefined) table.write(row, x, '?', 'grey', 'plain');
    else table.write(row, x, value, ink, 'tint');
  }
  function addRow(index: number, note: string, values: readonly (Nat | undefined)[] = []): void {
    moves.run.featured.add(index);
    table.head(rows, hyp(index), index, note);
    for (const [x, value] of values.entries()) write(rows, x, value, index);
    rows++;
  }
  moves.on({
    smn: ({ a, index, values }) => addRow(index, `a = ${a}`, values),
    pad: ({ padded, values }) => addRow(padded, 'padded', values),
    fix: ({ e }) => addRow(e, 'e'),
    image({ image }) {
      if (image === undefined) table.head(rows++, 'f(e) has not answered', 'grey');
      else table.head(rows++, hyp(image), Number(image), 'f(e)');
    },
    run({ e, image, x, left, right }) {
      write(rows - 2, x, left, e);
      if (image !== undefined) write(rows - 1, x, right, e);
      if (x === PLACES - 1) moves.run.flag();
    },
  });
  return table;
}

export function drawCharts(moves: Followed<typeof construction>): void {
  const { run } = moves;
  const table = valueTable(moves);
  const picture = new Diagram(run);
  const draw = (indices: Parameters<typeof square>[0]) => picture.draw(square(indices));
  moves.on({ compose: draw, fix: draw, image: draw });
  moves.flag('smn', 'pad', 'fix');
  run.show(
    {
      title: 'Programs and their values',
      caption:
        'Each row is a program, run on x = 0, 1, 2, …. A “?” has not answered within the steps allowed.',
      view: table.view({
        rows: { head: 4 + 2 * FIXED_POINTS },
        columns: { head: PLACES },
        columnAxis: 'x',
        rowLabel: () => '',
      }),
    },
    {
      title: 'Where the fixed point comes from',
      caption: 'Both routes from v reach f(e).',
      view: picture.view(10, 7.4),
    },
  );
}
