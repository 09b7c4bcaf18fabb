import { cellAt, targetAt } from '../judge/cells';
import type { PlaceComparison } from '../judge/cells';
import type { Standard } from '../judge/truth';
import { numeral, tupleName } from '../notation';
import { upTo } from '../numbers';
import type { Look, Viewer } from '../trace/look';
import type { CellStyle, GridView, KeyEntry, Tone } from '../trace/views';
import type { Conjectures } from './conjectures';

export interface RasterOptions {
  /** The places x shown. By default 0 … 19. */
  places?: (look: Look) => number[];
  /** Above 1, the places are codes of tuples with so many parts, and are headed by them. */
  arity?: number;
  /** How many of the latest outputs are shown. */
  rows?: number;
  /** Columns to mark, such as the witnesses of an approximation. */
  marked?: (x: number, look: Look) => boolean;
  /** The steps given to each φ_e(x). */
  steps?: number;
}

type Drawn = [text: string, Tone, CellStyle];

function drawn({ mark, mine }: PlaceComparison, isSet: boolean): Drawn {
  const value = mine === undefined || mine === null ? undefined : isSet ? '●' : numeral(mine);
  if (mark === 'wrong') return [value === undefined ? '✕' : isSet ? '+' : value, 'bad', 'solid'];
  return mark === 'mute' || mark === 'unconfirmed'
    ? [value ?? '?', 'warn', 'frame']
    : [value ?? '', 'grey', 'tint'];
}

/** The latest hypotheses against the target, place by place, with time running down. */
export function raster(channel: Conjectures, source: Standard, options: RasterOptions = {}): Viewer {
  return (look) => {
    const places = options.places?.(look) ?? upTo(20);
    const length = channel.outputs.lengthAt(look.step);
    const shown = upTo(Math.min(length, options.rows ?? 12)).map((i, _, all) => length - all.length + i);
    const { arity = 1 } = options;
    const { target } = source;
    const truth = look.judge.truth(look.observer, source);
    const isSet = source.reading === 'set';
    const ofTarget = (x: number): Drawn => {
      const theirs = targetAt(look, source, x, options.steps);
      if (theirs === undefined) return [isSet ? '' : '?', 'warn', 'frame'];
      return [theirs === null ? '' : isSet ? '●' : numeral(theirs), 'ink', 'tint'];
    };
    const rows = [
      ...(target ? [ofTarget] : []),
      ...shown.map(
        (row) => (x: number) => drawn(cellAt(look, source, channel.indexAt(row), x, options.steps), isSet),
      ),
    ];
    const cells = rows.flatMap((at, row) =>
      places.flatMap((x, column): GridView['cells'] => {
        const [text, tone, style] = at(x);
        return text ? [{ row, column, text, paint: look.paint(tone), style }] : [];
      }),
    );
    const key: KeyEntry[] = [
      { label: isSet ? 'member' : 'value', tone: 'faint', glyph: 'box' },
      { label: isSet ? 'wrong: + extra, ✕ missing' : 'wrong', tone: 'bad', glyph: 'box' },
      { label: '? not seen so far', tone: 'warn', glyph: 'frame' },
    ];
    return {
      kind: 'grid',
      columns: places.map((x) => ({
        id: x,
        label: arity > 1 ? tupleName(x, arity) : truth.place(x),
        marked: options.marked?.(x, look),
      })),
      named: arity > 1 || truth.place(0) !== '0',
      rows: [
        ...(target ? [{ label: 'target', marked: true }] : []),
        ...shown.map((row) => ({
          id: row,
          label: look.title(channel.indexAt(row)),
          note: String(channel.stageAt(row)),
          paint: look.paint(channel.indexAt(row)),
        })),
      ],
      cells,
      columnAxis: 'stage',
      rowAxis: truth.place(0) === '0' ? 'x =' : 'word',
      key: target ? key : [key[0], { label: 'the target is unknown', tone: 'grey' }],
    };
  };
}
