import { range } from 'd3-array';
import { above, outputLanes } from '../../../kit/charts';
import type { Conjectures, KeyEntry, Look, Viewer } from '../../../kit/charts';
import { periodicSet, PeriodicSet, type Term } from '../../../kit/mathematics';
import { named } from '../../../kit/parsing';
import { member, type SetStrips, type Sheet, type StripCell } from '../lib/set-strips';
import { joinOf } from '../lib/tagged-sets';

const WIDTH = 18;

const HOLE_KEY: KeyEntry[] = [
  { label: 'a hole up to k', tone: 'good', glyph: 'frame' },
  { label: 'a hole above k', tone: 'bad', glyph: 'box' },
];

/** {e} ⊕ ℕ, under that name. */
export const wholeSet = (e: number): Term => named(periodicSet(joinOf(e, PeriodicSet.ALL)), `{${e}} ⊕ ℕ`);

/** The holes, above N's outputs. `whole` is the index of {e} ⊕ ℕ. */
export const holesAndOutputs = (strips: SetStrips, outputs: Conjectures, whole: number): Viewer =>
  above(
    ['The second halves of the sets', strips.view(HOLE_KEY, 'z ='), 1.3],
    ['What N says after 2z + 1, at stage z', outputLanes(outputs, { most: 2, pinned: [whole] })],
  );

/** W_e, with what N has seen and said by the point k. `has` is undefined where W_e is still open. */
export function holesAround(
  has: (z: number) => boolean | undefined,
  k: number | undefined,
  shown: number,
  index: number | undefined,
  hole = 0,
): (look: Look) => Sheet {
  const from = Math.max(0, (k ?? 0) + 8 - WIDTH, hole + 3 - WIDTH);
  const places = range(from, from + WIDTH);
  const inSet = (z: number): StripCell => {
    if (has(z) !== false) return has(z) ? member() : undefined;
    if (k === undefined) return ['–', 'grey', 'frame'];
    return z > k ? ['–', 'bad', 'solid'] : ['–', 'good', 'frame'];
  };
  const set = places.map(inSet);
  const data = places.map((z) => (z <= (k ?? shown) ? member('ink') : undefined));
  const overshot = places.map((z) => (k === undefined ? undefined : z <= k ? member() : inSet(z)));
  return ({ observer }) => ({
    places,
    marked: k === undefined ? [] : [k],
    rows: [
      { label: 'Wₑ', cells: set },
      { label: 'N has seen', cells: data },
      {
        label: 'N says',
        cells: places.map((z) =>
          index === undefined || observer.value(index, 2 * z + 1) === undefined
            ? undefined
            : member('accent'),
        ),
      },
      { label: 'Wₑ ∪ [0, k]', cells: overshot },
    ],
  });
}
