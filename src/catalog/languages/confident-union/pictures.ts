import type { Conjectures, Look, Viewer } from '../../../kit/charts';
import { upTo, type GrowingSet } from '../../../kit/mathematics';
import { hyp } from '../../../kit/words';
import { member, type Sheet, type Strip } from '../lib/set-strips';
import type { Ruling } from './learner';

const SIDE = 4;
const WIDTH = 14;

/** The smaller count of each pair, for the indices that each learner has output most. */
export function pairGrid(first: Conjectures, second: Conjectures): Viewer {
  const leading = (channel: Conjectures, look: Look) => {
    const length = channel.outputs.lengthAt(look.step);
    const recurring = new Set(channel.recurring(length));
    return channel
      .leaders(length, SIDE)
      .sort((a, b) => a - b)
      .map((index) => ({
        index,
        now: channel.occurrences.count(index, length),
        recurs: recurring.has(index),
      }));
  };
  return (look) => {
    const [rows, columns] = [leading(first, look), leading(second, look)];
    return {
      kind: 'grid',
      rows: rows.map(({ index }) => ({ label: look.title(index), paint: look.paint(index) })),
      columns: columns.map(({ index }) => ({ label: String(index) })),
      cells: rows.flatMap((i, row) =>
        columns.map((j, column) => {
          const c = Math.min(i.now, j.now);
          const grows = i.recurs && j.recurs;
          return {
            row,
            column,
            text: String(c),
            paint: look.paint(grows ? 'accent' : 'grey'),
            style: grows ? 'solid' : 'plain',
          } as const;
        }),
      ),
      rowAxis: 'j =',
      key: [{ label: 'both keep recurring', tone: 'accent', glyph: 'box' }],
    };
  };
}

/** W_i, W_j and the data around their first difference. */
export function rulingSheet({ i, j, o, k, comparison }: Ruling, content: GrowingSet): Sheet {
  const places = upTo(WIDTH).map((x) => x + (k === 0 ? 0 : Math.max(0, o + 3 - WIDTH)));
  const strip = (label: string, set: { has(x: number): boolean }, ink?: number, note?: string): Strip => ({
    label,
    ink,
    note,
    cells: places.map((x) =>
      k > 0 && x === o
        ? [set.has(x) ? '●' : '–', note ? 'good' : ink === undefined ? 'ink' : 'bad', 'frame']
        : set.has(x)
          ? member(ink)
          : undefined,
    ),
  });
  const verdict = `k = ${k}`;
  return {
    places,
    marked: k > 0 ? [o] : [],
    rows: [
      strip(`i: ${hyp(i)}`, comparison.left, i, k % 2 === 0 ? verdict : undefined),
      strip('data', content),
      strip(`j: ${hyp(j)}`, comparison.right, j, k % 2 === 1 ? verdict : undefined),
    ],
  };
}
