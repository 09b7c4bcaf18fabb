import type { Conjectures, GridView, Ink, KeyEntry, Shape, Variable, Viewer } from '../../../kit/charts';
import { upTo, type Machine, type Nat, type Sequence, type Work } from '../../../kit/mathematics';
import { PATIENCE } from '../lib/votes/coin-vote';
import { share } from '../lib/mass';
import type { Count } from './ballots';

export const COLUMNS = 14;
const ROWS = 3;
const PLACES = 12;

export const VOTE_KEY: KeyEntry[] = [
  { label: 'for 0', tone: 'accent', glyph: 'box' },
  { label: 'for 1', tone: 'warn', glyph: 'box' },
  { label: 'neither', tone: 'faint', glyph: 'box' },
];

/** A column for each of the latest levels, filled from below by the larger vote. The picture is COLUMNS + 2 by 12. */
export function voteColumns(counts: readonly Count[]): Shape<Ink>[] {
  const first = Math.max(0, counts.length - COLUMNS);
  const columns = counts.slice(first).flatMap(({ votes, neither, whole }, i): Shape<Ink>[] => {
    const sides: [bigint, Ink][] = [
      [votes[0], 'accent'],
      [votes[1], 'warn'],
    ];
    if (votes[1] > votes[0]) sides.reverse();
    let y = 10;
    const boxes = [...sides, [neither, 'faint'] as const].flatMap(([branches, ink]): Shape<Ink>[] => {
      const height = 10 * share(branches, whole);
      y -= height;
      return height < 0.05 ? [] : [{ shape: 'box', x: i + 0.2, y, width: 0.6, height, ink, fill: 'solid' }];
    });
    return [...boxes, { shape: 'label', x: i + 0.5, y: 11.3, label: String(first + i + 1), ink: 'grey' }];
  });
  return [
    ...columns,
    {
      shape: 'line',
      points: [
        [0, 10 / 3],
        [COLUMNS, 10 / 3],
      ],
      ink: 'ink',
      dashed: true,
    },
    { shape: 'label', x: COLUMNS + 0.3, y: 10 / 3, label: '2/3', anchor: 'start', ink: 'ink' },
    { shape: 'label', x: COLUMNS + 0.3, y: 11.3, label: 'bit', anchor: 'start', ink: 'grey' },
  ];
}

/** The first bits of a real, up to one that it has not been seen to give. */
export function* firstBits(machine: Machine, e: number): Work<Nat[]> {
  const bits: Nat[] = [];
  for (let bit; bits.length < PLACES && (bit = yield* machine.phi(e, bits.length, PATIENCE)) !== undefined;)
    bits.push(bit);
  return bits;
}

/** What the latest different outputs compute, under the bits of Z read so far. */
export function predictions(
  outputs: Conjectures,
  reals: Variable<Sequence>,
  computed: ReadonlyMap<number, Nat[]>,
): Viewer {
  return (look) => {
    const real = reals.at(look.step)?.items() ?? [];
    const indices = upTo(outputs.outputs.lengthAt(look.step)).map((row) => outputs.indexAt(row));
    const latest = [...new Set(indices.reverse())].slice(0, ROWS).reverse();
    const cells: GridView['cells'] = real.slice(0, PLACES).map((bit, column) => ({
      row: 0,
      column,
      text: String(bit),
      paint: look.paint('ink'),
      style: 'plain',
    }));
    latest.forEach((e, i) => {
      for (const [column, value] of computed.get(e)!.entries()) {
        const tone = column >= real.length ? 'grey' : value === real[column] ? 'good' : 'bad';
        cells.push({ row: i + 1, column, text: String(value), paint: look.paint(tone), style: 'tint' });
      }
    });
    return {
      kind: 'grid',
      columns: upTo(PLACES).map((x) => ({ label: String(x) })),
      rows: [{ label: 'Z' }, ...latest.map((e) => ({ label: look.mention(e).name, paint: look.paint(e) }))],
      cells,
    };
  };
}
