import { INVISIBLE, oddCharacter } from '../characters';
import { InputError } from '../errors';
import { readPlain } from './latex';

/** Bits as typed. With a cycle they go on for ever. */
export interface TypedBits {
  opening: number[];
  cycle: number[];
}

const TAIL = /(?:\(([^()]*)\)|([01]))\s*(?:\*|\^?[ω∞]|\^\s*(?:w|inf))\s*$/;

function bitsIn(part: string, offset: number): number[] {
  const stray = /[^01\s,;∘[\]"“”]/u.exec(part);
  if (!stray) return Array.from(part.replace(/[^01]/g, ''), Number);
  const from = offset + stray.index;
  if (INVISIBLE.test(stray[0])) throw oddCharacter(stray[0], from);
  throw new InputError(
    `“${stray[0]}” is not a bit. Use 0 and 1, and perhaps end in a repeating tail such as (01)*.`,
    from,
    from + stray[0].length,
  );
}

/** Spaces, commas and line breaks between bits mean nothing, so `0110` and `0, 1, 1, 0` are the same. */
export const parseBits = (typed: string): TypedBits =>
  readPlain(typed, (source) => {
    if (source.trim() === 'ε') return { opening: [], cycle: [] };
    const tail = TAIL.exec(source);
    if (!tail) return { opening: bitsIn(source, 0), cycle: [] };
    const opening = bitsIn(source.slice(0, tail.index), 0);
    const cycle = bitsIn(tail[1] ?? tail[2], tail.index + 1);
    if (cycle.length === 0) throw new InputError('The repeating tail is empty.', tail.index, source.length);
    return { opening, cycle };
  });

/** Whether all the digits are 0 or 1, and some of them touch. */
export const hasBitRun = (source: string): boolean =>
  /[01]{2}/.test(source) && /^[01\s,;∘()[\]"“”]*(?:\*|\^?[ω∞]|\^\s*(?:w|inf))?\s*$/.test(source);
