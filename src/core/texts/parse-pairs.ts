// A function written as its graph: (0, 2), (1, 3), or the two columns of an OEIS b-file.
import { InputError } from '../errors';
import { refuseThousands } from './thousands';

export interface WrittenPair {
  x: number;
  y: number;
  from: number;
  to: number;
}

const BRACKETED = /[(⟨<[]\s*(\d+)\s*[,;]\s*(\d+)\s*[)⟩>\]]/g;
const ARROWED = /(?<!\d)(\d+)\s*(?::|↦|→|->)\s*(\d+)/g;
const ROW = /^[^\S\r\n]*"?(\d+)"?[ \t,;]+"?(\d+)"?[ \t,;]*$/gm;
const COMMENT = /^[^\S\r\n]*#[^\p{L}\r\n]*(?:\p{L}.*)?$/gmu;

const STRAY = /[^\s,;{}[\]"]/;

const matching = (source: string, form: RegExp): WrittenPair[] =>
  [...source.matchAll(form)].map(({ 0: all, 1: x, 2: y, index: from }) => ({
    x: Number(x),
    y: Number(y),
    from,
    to: from + all.length,
  }));

/** Two columns are pairs where the first one mostly counts up, as places do. */
function rowsIn(source: string): WrittenPair[] | undefined {
  const rows = matching(source, ROW);
  const counting = rows.filter(({ x }, i) => x === rows[i - 1]?.x + 1).length;
  if (counting === 0 || 2 * counting < rows.length) return undefined;
  // The lines 1,000 and 2,500 are no rows.
  if (rows[0].x > 0) refuseThousands(source);
  const blank = (part: string) => ' '.repeat(part.length);
  const at = source.replace(ROW, blank).replace(COMMENT, blank).search(STRAY);
  if (at < 0) return rows;
  if (counting < 2) return undefined;
  throw new InputError(
    'The other lines look like a place and its value, and this one does not. Mend it, or put # before a heading.',
    at,
    at + 1,
  );
}

/** The pairs, if the text holds nothing else. */
export function pairsIn(source: string): WrittenPair[] | undefined {
  for (const form of [ARROWED, BRACKETED]) {
    const pairs = matching(source, form);
    if (pairs.length >= (form === ARROWED ? 1 : 2) && !STRAY.test(source.replace(form, ''))) return pairs;
  }
  return rowsIn(source);
}

/** The values at 0, 1, 2, …. */
export const valuesOfPairs = (pairs: readonly WrittenPair[]): number[] =>
  pairs
    .toSorted((a, b) => a.x - b.x)
    .map(({ x, y, from, to }, place) => {
      if (x === place && Number.isSafeInteger(y)) return y;
      const why =
        x === place
          ? 'this value is not below 2⁵³'
          : x < place
            ? `the place ${x} comes twice`
            : `the value at ${place} is missing`;
      throw new InputError(
        `These look like pairs of a place and its value, but ${why}. Give each place from 0 on, or list the values alone, with commas.`,
        from,
        to,
      );
    });
