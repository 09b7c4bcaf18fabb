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

/** The pairs, if the text holds nothing else. Two columns count only where the first one rises, as places do. */
export function pairsIn(source: string): WrittenPair[] | undefined {
  for (const form of [ARROWED, BRACKETED, ROW]) {
    const rest = source.replace(form, '');
    if (/[^\s,;{}[\]"]/.test(form === ROW ? rest.replace(COMMENT, '') : rest)) continue;
    const pairs = [...source.matchAll(form)].map(({ 0: all, 1: x, 2: y, index: from }) => ({
      x: Number(x),
      y: Number(y),
      from,
      to: from + all.length,
    }));
    // The lines 1,000 and 2,500 are no rows.
    if (form === ROW && pairs[0]?.x > 0) refuseThousands(source);
    const rising = pairs.every(({ x }, i) => i === 0 || x === pairs[i - 1].x + 1);
    if (pairs.length >= (form === ARROWED ? 1 : 2) && (form !== ROW || rising)) return pairs;
  }
  return undefined;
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
