// Data are numbers inside a run. A spelling says how they are typed and shown: as numbers or words, and with or without a label.
import { PAUSE } from '../machine/sequence';
import { numeral, shortened } from '../notation';
import { narrow } from '../numbers';
import type { Nat } from '../numbers';
import type { Scanner } from './scanner';

export interface Spelling {
  /** What one datum is, as in "a word such as 0110". */
  what: string;
  /** A datum as it is typed. */
  write(datum: number): string;
  /** Takes a datum if one is next. */
  read(scanner: Scanner): number | undefined;
  /** For an informant: the spelling of what it labels. */
  labels?: Spelling;
}

export const NUMBERS: Spelling = { what: 'a number', write: String, read: (scanner) => scanner.number() };

/** The number of a word, with its label, must stay below 2⁵³. */
export const LONGEST_WORD = 50;

/** The word at place n of the list ε, 0, 1, 00, 01, …. The empty word is "". */
export const wordNumbered = (n: Nat): string => (typeof n === 'number' ? n + 1 : n + 1n).toString(2).slice(1);

/** Undoes `wordNumbered`. */
export const numberOfBits = (bits: string): Nat =>
  bits.length < 52 ? parseInt(`1${bits}`, 2) - 1 : narrow(BigInt(`0b1${bits}`) - 1n);

export const WORDS: Spelling = {
  what: 'a word such as 0110',
  write: (datum) => wordNumbered(datum) || 'ε',
  read(scanner) {
    if (scanner.take(/[εϵλΛ]|(?:eps(?:ilon)?|empty)\b/iy)) return 0;
    const [word] = scanner.take(/[\p{L}\d]+/uy) ?? [];
    if (word === undefined) return undefined;
    const odd = /[^01]/u.exec(word);
    if (odd) scanner.reject(`Words are made of 0 and 1, but “${shortened(word, 20)}” has “${odd[0]}”.`);
    if (word.length > LONGEST_WORD) scanner.reject(`A word may have ${LONGEST_WORD} letters.`);
    return Number(numberOfBits(word));
  },
};

/** An informant's datum: x, and whether it is a member. */
export const labelled = (x: number, isIn: boolean): number => 2 * x + Number(isIn);

export const unlabelled = (datum: number): { x: number; isIn: boolean } => ({
  x: Math.floor(datum / 2),
  isIn: datum % 2 === 1,
});

/** A label may stand in a column of its own, but in “1, -2” the sign is no label of 1. */
const LABEL =
  /["']?(?:[:=↦→]|[,;](?!\s*[-+−–]\d))?\s*["']?(?:([+⁺✓]|(?:in|yes|true)\b)|[-−–⁻✗✕]|(?:out|no|false)\b)/iy;

/** Each datum is followed by + or −. */
export const withLabels = (labels: Spelling): Spelling => ({
  what: `${labels.what.replace(/ such as.*/, '')} with a label, such as ${labels.write(4)}+ or ${labels.write(5)}-`,
  labels,
  write(datum) {
    const { x, isIn } = unlabelled(datum);
    return labels.write(x) + (isIn ? '+' : '−');
  },
  read(scanner: Scanner) {
    if (scanner.take(/[-+−–]/y)) scanner.reject(`The label comes second, as in ${labels.write(4)}+.`);
    const x = labels.read(scanner);
    if (x === undefined) return undefined;
    if (x >= 2 ** 52) scanner.reject('An informant’s numbers must stay below 2⁵².');
    const { start } = scanner;
    const label = scanner.take(LABEL);
    scanner.start = start;
    if (!label) scanner.reject(`Put + after ${labels.write(x)} if it is a member, and - if it is not.`);
    return labelled(x, label[1] !== undefined);
  },
});

/** A datum as it is shown. */
export const spelled = (spelling: Spelling, datum: number): string =>
  datum === PAUSE ? '#' : spelling === NUMBERS ? numeral(datum) : spelling.write(datum);
