import { range } from 'd3-array';
import { grid, memberCell } from '../../../../kit/charts';
import type { GridCell, GridRow, KeyEntry, Look, View } from '../../../../kit/charts';
import { upTo } from '../../../../kit/mathematics';
import { hyp } from '../../../../kit/words';
import type { SearchState } from './search';

const KEY: KeyEntry[] = [
  { label: 'data', tone: 'faint', glyph: 'box' },
  { label: 'in the conjecture', tone: 'grey', glyph: 'dot' },
  { label: '? not seen so far', tone: 'warn', glyph: 'frame' },
  { label: 'overhang', tone: 'bad', glyph: 'box' },
];

/** A row for each of the last `most` conjectures of a search along `countingFrom(first)`, with the place just past its data marked. */
export function overhangs(look: Look, state: SearchState | undefined, first: number, most: number): View {
  const { search, asked = 0, rounds = 0, caught } = state ?? {};
  const end = caught === undefined ? asked : Math.min(asked, caught + 2);
  const offsets = upTo(most + 6).map((k) => Math.max(0, end - most - 1) + k);
  const rows = range(Math.max(0, end - most), end).map((d): GridRow => {
    const guess = search!.guesses[d];
    const contains = (k: number) => look.observer.value(guess, first + k) !== undefined;
    const cells = offsets.map((k): GridCell => {
      if (k <= d) return [contains(k) ? '●' : '', 'grey', 'tint'];
      if (k > d + 1) return d === caught && contains(k) ? memberCell('bad') : undefined;
      const isReached = (search!.reachedIn.get(d) ?? Infinity) <= rounds;
      return isReached ? ['●', 'bad', d === caught ? 'solid' : 'frame'] : ['?', 'warn', 'frame'];
    });
    return { id: d, label: hyp(guess), ink: guess, marked: d === caught, cells };
  });
  return grid(look, { rowAxis: 'x =', columns: offsets.map((k) => first + k), rows, key: KEY });
}
