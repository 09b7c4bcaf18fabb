import type { CellStyle, Conjectures, Ink, Tape, Viewer } from '../../../kit/charts';
import { upTo, type Nat } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';

const PLACES = 15;

type Cell = [value: Nat | string | undefined, ink: Ink, style: CellStyle];

/** The first places of the data, of what M is shown, of the twin and of the two latest guesses. */
export function relay(tape: Tape, theirs: Conjectures, outputs: Conjectures, twin?: number): Viewer {
  return (look) => {
    const data = tape.tail(Math.min(look.step, look.trace.stepAt({ stage: PLACES - 1 })), PLACES);
    const latest = (channel: Conjectures) => {
      const length = channel.outputs.lengthAt(look.step);
      return length > 0 ? channel.indexAt(length - 1) : undefined;
    };
    const program =
      (e: number | undefined, head: CellStyle) =>
      (x: number): Cell => {
        const value = e === undefined ? undefined : (look.observer.value(e, x) ?? '?');
        if (x > 0 && x < data.length && value !== data[x] && value !== '?') return [value, 'bad', 'solid'];
        return [value, e ?? 'grey', x === 0 ? head : 'plain'];
      };
    const [guess, output] = [latest(theirs), latest(outputs)];
    const rows: [label: string, index: number | undefined, cell: (x: number) => Cell][] = [
      ['the data', undefined, (x) => [data[x], 'ink', 'tint']],
      ['M is shown', undefined, (x) => (x === 0 ? ['#', 'grey', 'solid'] : [data[x], 'ink', 'tint'])],
      [twin === undefined ? 'twin unknown' : `the twin, ${twin}`, twin, program(twin, 'frame')],
      [`M says ${guess ?? ''}`, guess, program(guess, 'struck')],
      [`output ${output ?? ''}`, output, program(output, 'solid')],
    ];
    return {
      kind: 'grid',
      rowAxis: 'x =',
      columns: upTo(PLACES).map((x) => ({ label: String(x), marked: x === 0 })),
      rows: rows.map(([label, index]) => ({
        label,
        paint: index === undefined ? undefined : look.paint(index),
      })),
      cells: rows.flatMap(([, , cell], row) =>
        upTo(PLACES).flatMap((column) => {
          const [value, ink, style] = cell(column);
          if (value === undefined) return [];
          return [
            {
              row,
              column,
              text: typeof value === 'string' ? value : numeral(value),
              paint: look.paint(ink),
              style,
            },
          ];
        }),
      ),
      key: [
        { label: 'hidden from M', tone: 'accent', glyph: 'box' },
        { label: 'contradicts the data', tone: 'bad', glyph: 'box' },
        { label: '? no value seen', tone: 'grey' },
      ],
    };
  };
}
