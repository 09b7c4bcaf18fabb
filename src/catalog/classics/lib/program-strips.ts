// A function, over what some programs compute.
import { board, type Look, type View } from '../../../kit/charts';
import { cellAt, targetAt, type TextSource } from '../../../kit/verdicts';
import { numeral } from '../../../kit/words';
import type { Places } from './number-line';
import { ruler, strip, type StripCell } from './strips';

const PITCH = 1.7;

/** φ_e(x), marked if it is not seen to be the target's value. */
function programCell(look: Look, source: TextSource, e: number, x: number): StripCell {
  const { mine, mark } = cellAt(look, source, e, x);
  if (mine === undefined) return ['?', 'warn', 'dashed'];
  const text = mine === null ? '↑' : numeral(mine);
  return mark === 'wrong' ? [text, 'bad', 'solid'] : [text, mark === undefined ? 'grey' : 'good'];
}

/** The shape "f" is the function, of which `read` values have come. Each program is a shape too. */
export function programStrips(
  look: Look,
  source: TextSource,
  read: number,
  places: Places,
  programs: { id: string; name: string; index: number }[],
  height = 1 + PITCH * (programs.length + 1),
): View {
  const top = (height - PITCH * (programs.length + 1) + 1) / 2;
  const ofTarget = (x: number): StripCell => {
    const value = targetAt(look, source, x) ?? undefined;
    if (value === undefined) return undefined;
    return x < read ? [numeral(value), 'ink'] : [numeral(value), 'grey', 'dashed'];
  };
  const shapes = [
    ...ruler(places, top - 0.5),
    ...strip('f', places, top, ['f(x)', 'ink'], ofTarget),
    ...programs.flatMap(({ id, name, index }, i) =>
      strip(id, places, top + PITCH * (i + 1), [name, 'ink'], (x) => programCell(look, source, index, x)),
    ),
  ];
  return board(look, height, shapes, [
    { label: 'right', tone: 'good', glyph: 'box' },
    { label: 'wrong; ↑ undefined', tone: 'bad', glyph: 'box' },
    { label: '? no answer so far', tone: 'warn', glyph: 'frame' },
    { label: 'not yet read', tone: 'grey', glyph: 'frame' },
  ]);
}
