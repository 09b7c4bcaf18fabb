import type { CellStyle, History, Ink, Viewer } from '../../../kit/charts';
import { upTo, type Sequence } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';

const ROWS = 11;
const PLACES = 16;

/** One call of the iterative learner, as far as it has got. */
export interface Round {
  /** The true data, with the new datum last. */
  data: Sequence;
  last: number | undefined;
  /** What the last guess has unpacked into. */
  past: Sequence;
  stuck?: boolean;
  output?: number;
}

/** The latest rounds, one to a row. */
export function staircase(history: History<number, Round>): Viewer {
  return (look) => {
    const count = history.size(look.step);
    const rounds = upTo(Math.min(count, ROWS)).map((k, _, all) =>
      history.get(count - all.length + k, look.step)!,
    );
    const first = Math.max(0, count - PLACES);
    const cellAt = ({ data, last, past, stuck }: Round, x: number): [string, Ink, CellStyle] | undefined => {
      if (x === data.length - 1) return [numeral(data.last), 'ink', 'solid'];
      if (x >= past.length) return stuck && x === past.length ? ['?', 'warn', 'frame'] : undefined;
      return past.at(x) === data.at(x)
        ? [numeral(past.at(x)), last!, 'tint']
        : [numeral(past.at(x)), 'bad', 'solid'];
    };
    return {
      kind: 'grid',
      rowAxis: 'last guess',
      columnAxis: 'output',
      columns: upTo(PLACES).map((k) => ({ label: String(first + k) })),
      rows: rounds.map(({ last, output }) => ({
        label: last === undefined ? 'none' : look.title(last),
        paint: last === undefined ? undefined : look.paint(last),
        note: output === undefined ? '' : `→ ${output}`,
      })),
      cells: rounds.flatMap((round, row) =>
        upTo(PLACES).flatMap((column) => {
          const cell = cellAt(round, first + column);
          return cell ? [{ row, column, text: cell[0], paint: look.paint(cell[1]), style: cell[2] }] : [];
        }),
      ),
      key: [
        { label: 'read out of the guess', tone: 'faint', glyph: 'box' },
        { label: 'the new datum', tone: 'ink', glyph: 'box' },
        { label: 'not what the data were', tone: 'bad', glyph: 'box' },
      ],
    };
  };
}
