// Finite strings as parameters.
import type { Parameter } from '../../../kit/entry';
import { InputError, parseTyped, within } from '../../../kit/parsing';

const LONGEST = 8;

function parseString(source: string, largest: number): number[] {
  if (/^\s*ε?\s*$/.test(source)) return [];
  const { opening, cycle } = parseTyped(source, largest === 1 ? 'bits' : 'values');
  const refuse = (message: string) => new InputError(message, 0, source.length);
  if (cycle.length > 0) throw refuse('This is a finite string, so it has no repeating tail.');
  if (opening.length > LONGEST) throw refuse(`This string may have ${LONGEST} values.`);
  if (opening.some((value) => value > largest)) throw refuse('Only 0 and 1 may occur here.');
  return [...opening];
}

export const bitString = (label: string, help: string): Parameter<number[]> => ({
  label,
  help: `${help} Up to ${LONGEST} bits, as in \`0, 1\`, or \`ε\` for none.`,
  editor: 'line',
  parse: (source) => parseString(source, 1),
});

/** One to `most` nonempty strings of numbers. */
export const stringList = (label: string, help: string, most: number): Parameter<number[][]> => ({
  label,
  help: `${help} Up to ${most} strings, as in \`3 | 3, 0\`.`,
  editor: 'line',
  parse(source) {
    const parts = source.split('|');
    if (parts.length > most) throw new InputError(`Give at most ${most} strings.`, 0, source.length);
    return parts.map((part, i) =>
      within(parts.slice(0, i).join('').length + i, () => {
        const values = parseString(part, Infinity);
        if (values.length === 0)
          throw new InputError('Each string needs at least one value.', 0, part.length);
        return values;
      }),
    );
  },
});
