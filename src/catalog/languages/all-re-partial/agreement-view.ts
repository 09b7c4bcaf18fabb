import type { GridView, Variable, Viewer } from '../../../kit/charts';
import { upTo, type GrowingSet } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';
import { entriesOf } from '../friedberg-numbering/followers';
import type { Numbered } from '../friedberg-numbering/rows';
import type { Candidate } from './learner';

export interface Standing {
  /** How many numbers the data hold. */
  seen: number;
  candidates: readonly Candidate[];
}

const MOST_MEMBERS = 300;

/** The candidates that agree furthest, in the order of the numbering. */
export const leading = (candidates: readonly Candidate[], most: number): Candidate[] =>
  candidates
    .filter(({ length }) => length > 0)
    .sort((a, b) => b.length - a.length)
    .slice(0, most)
    .sort((a, b) => a.row.i - b.row.i);

/** The data above the leading rows of the numbering, each tinted as far as it agrees. */
export function agreements(
  standings: Variable<Standing>,
  content: GrowingSet,
  numbered: Numbered,
  places: number,
): Viewer {
  return (look) => {
    const { seen = 0, candidates = [] } = standings.at(look.step) ?? {};
    const data = entriesOf(numbered, content.members.slice(0, Math.min(seen, MOST_MEMBERS)));
    const dataCells = upTo(places).flatMap((column): GridView['cells'] =>
      data.has(column)
        ? [{ row: 0, column, text: data.get(column)!, paint: { tone: 'ink' }, style: 'plain' }]
        : [],
    );
    const cells = candidates.flatMap(({ row, copied, length }, k) => {
      const entries = entriesOf(numbered, row.members(copied, MOST_MEMBERS));
      const parting = length >= look.stage ? -1 : length;
      return upTo(places).map((column): GridView['cells'][0] => {
        const text = entries.get(column) ?? '';
        const place = { row: k + 1, column, text };
        if (column === parting) return { ...place, paint: { tone: 'bad' }, style: 'frame' };
        return column < length
          ? { ...place, paint: look.paint(row.index), style: 'tint' }
          : { ...place, paint: { tone: 'grey' }, style: 'plain' };
      });
    });
    return {
      kind: 'grid',
      rowAxis: 'x =',
      columnAxis: 'n',
      columns: upTo(places).map((x) => ({ label: String(x) })),
      rows: [
        { label: 'data', marked: true },
        ...candidates.map(({ row, length }) => ({
          label: look.mention(row.index).name,
          paint: look.paint(row.index),
          note: grouped(length),
        })),
      ],
      cells: [...dataCells, ...cells],
    };
  };
}
