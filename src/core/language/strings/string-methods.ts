import { Fault } from '../../errors';
import { aligned } from './format-spec';
import { itemsOf } from '../iterators';
import { charge, chargeItems, strain } from '../meter';
import { Raised } from '../raised';
import {
  between,
  chargeReading,
  chargeSearch,
  checkLength,
  detached,
  joined,
  pointsOf,
  stripped,
} from './strings';
import { withBraces } from './templates';
import { integer, string, truth, Tuple } from '../values';
import type { Methods, Value } from '../values';

type Method = Methods<string>[string];

const SEPARATORS = '\\x1c-\\x1e';
const SPACES = `\\p{White_Space}${SEPARATORS}\\x1f`;
const SPACE = new RegExp(`[${SPACES}]`, 'u');
const WORD = new RegExp(`[^${SPACES}]+`, 'gu');
const LINE_END = new RegExp(`(\\r\\n|[\\n-\\r${SEPARATORS}\\x85\\u2028\\u2029])`);
/** Unicode's digits. JavaScript knows only the decimal ones. */
const DIGITS =
  '\\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨⑴-⑼⒈-⒐⓪⓵-⓽⓿❶-❾➀-➈➊-➒\\u1369-\\u1371\\u19da\\u{10a40}-\\u{10a43}\\u{10e60}-\\u{10e68}\\u{11052}-\\u{1105a}\\u{1f100}-\\u{1f10a}';

/** A negative count is no limit. */
const limitOf = (count: Value = -1) => (integer(count) < 0 ? Infinity : Number(count));

/** The part between two optional bounds, and its place. Past the end there is not even an empty part. */
function windowOf(text: string, bounds: Value[]): { part: string; start: number } | undefined {
  if (bounds.length === 0) return { part: text, start: 0 };
  const points = pointsOf(text);
  const [start, stop] = [0, points.length].map((fallback, i) => {
    const bound = Number(integer(bounds[i] ?? fallback));
    return bound < 0 ? Math.max(0, bound + points.length) : bound;
  });
  return start > Math.min(stop, points.length)
    ? undefined
    : { part: typeof points === 'string' ? points.slice(start, stop) : between(points, start, stop), start };
}

const finder = (search: 'indexOf' | 'lastIndexOf', insists: boolean): Method => [
  1,
  3,
  (text, [wanted, ...bounds]) => {
    const { part = '', start = -1 } = windowOf(text, bounds) ?? {};
    chargeSearch(part, string(wanted));
    const at = start < 0 ? -1 : part[search](string(wanted));
    if (at < 0 && insists) throw new Raised('ValueError', 'substring not found');
    return at < 0 ? -1 : start + pointsOf(part.slice(0, at)).length;
  },
];

const ender = (test: 'startsWith' | 'endsWith'): Method => [
  1,
  3,
  (text, args) => {
    const wanted = args[0];
    if (args.length === 1 && typeof wanted === 'string')
      return (chargeReading(wanted.length), text[test](wanted));
    const part = windowOf(text, args.slice(1))?.part;
    const ends = wanted instanceof Tuple ? itemsOf(wanted) : [wanted];
    return ends.some((end) => (chargeReading(string(end).length), part?.[test](string(end))));
  },
];

/** At up to `most` separators, at a step a piece. An empty separator is found around every character. */
function cut(text: string, separator: string, most: number, fromRight = false): string[] {
  chargeSearch(text, separator);
  const pieces =
    separator === '' ? ['', ...text, ''] : fromRight ? cutBackwards(text, separator) : text.split(separator);
  charge(pieces.length);
  if (pieces.length <= most + 1) return pieces;
  const rest = pieces.splice(fromRight ? 0 : most, pieces.length - most).join(separator);
  return fromRight ? [rest, ...pieces] : [...pieces, rest];
}

/** It costs what cutting the text there would. */
function occurrences(text: string, part: string): number {
  if (part === '') return cut(text, part, Infinity).length - 1;
  chargeSearch(text, part);
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++;
  charge(count + 1);
  return count;
}

function cutBackwards(text: string, separator: string): string[] {
  const pieces = [];
  let rest = text;
  for (let at = rest.lastIndexOf(separator); at >= 0; at = rest.lastIndexOf(separator)) {
    pieces.push(rest.slice(at + separator.length));
    rest = rest.slice(0, at);
  }
  return [rest, ...pieces.toReversed()];
}

function wordsOf(text: string, most: number, fromRight: boolean): string[] {
  chargeReading(text.length);
  const words = text.match(WORD) ?? [];
  charge(words.length);
  if (words.length <= most) return words;
  const starts = Array.from(text.matchAll(WORD), ({ index }) => index);
  if (!fromRight) return [...words.slice(0, most), text.slice(starts[most])];
  const last = words.length - most - 1;
  return [text.slice(0, starts[last] + words[last].length), ...words.slice(last + 1)];
}

function separatorOf(value: Value): string {
  if (value === '') throw new Raised('ValueError', 'empty separator');
  return string(value);
}

const splitter = (fromRight: boolean): Method => [
  0,
  2,
  (text, [separator = null, most]) =>
    (separator === null
      ? wordsOf(text, limitOf(most), fromRight)
      : cut(text, separatorOf(separator), limitOf(most), fromRight)
    ).map(detached),
  'sep, maxsplit',
];

const parter = (search: 'indexOf' | 'lastIndexOf'): Method => [
  1,
  1,
  (text, [given]) => {
    const separator = separatorOf(given);
    chargeSearch(text, separator);
    const at = text[search](separator);
    if (at < 0) return new Tuple(search === 'indexOf' ? [text, '', ''] : ['', '', text]);
    return new Tuple([text.slice(0, at), separator, text.slice(at + separator.length)].map(detached));
  },
];

function linesOf(text: string, [keepsEnds = false]: Value[]): string[] {
  chargeReading(text.length);
  const parts = text.split(LINE_END);
  chargeItems(parts.length >> 1);
  if (parts.at(-1) === '') parts.pop();
  return parts.flatMap((line, i) =>
    i % 2 === 1 ? [] : detached(truth(integer(keepsEnds)) ? line + (parts[i + 1] ?? '') : line),
  );
}

const stripper = (left: boolean, right: boolean): Method => [
  0,
  1,
  (text, [unwanted = null]) => {
    chargeReading(text.length + string(unwanted ?? '').length);
    const points = new Set(string(unwanted ?? ''));
    return stripped(
      text,
      (point) => (unwanted === null ? SPACE.test(point) : points.has(point)),
      left,
      right,
    );
  },
];

const filler = (align: string): Method => [
  1,
  2,
  (text, [given, fill = ' ']) => {
    if (pointsOf(string(fill)).length !== 1)
      throw new Raised('TypeError', 'the filling must be one character');
    const width = Number(integer(given));
    // Unlike a format, center puts an odd one on the left when the width is odd.
    const length = pointsOf(text).length;
    const leans = align === '^' && width > length && width % 2 === 1 && length % 2 === 0;
    return aligned(leans ? string(fill) + text : text, width, align, string(fill));
  },
];

function zeroFilled(text: string, [width]: Value[]): string {
  const sign = /^[-+]?/.exec(text)![0];
  return aligned(text.slice(sign.length), Number(integer(width)), '=', '0', sign);
}

const reading = (read: (text: string) => string | boolean): Method => [
  0,
  0,
  (text) => {
    chargeReading(text.length);
    const result = read(text);
    if (typeof result === 'string') checkLength(result.length);
    return result;
  },
];

function madeOf(characters: string): Method {
  const other = new RegExp(`[^${characters}]`, 'u');
  return reading((text) => text !== '' && !other.test(text));
}

function isNumeric(text: string): boolean {
  if (/[^\p{N}\p{sc=Han}]/u.test(text)) return false;
  if (/\P{N}/u.test(text)) throw new Fault('the subset does not know which Chinese characters are numerals');
  return text !== '';
}

/** The rest is lowered as part of the whole, since a final Σ depends on what comes before it. */
function capitalised(text: string): string {
  const [first = ''] = text;
  const [capital = '', ...more] = first.toUpperCase();
  return capital + more.join('').toLowerCase() + text.toLowerCase().slice(first.toLowerCase().length);
}

/** A call for each run is far slower than reading. */
function byRuns(text: string, run: RegExp, replace: (run: string, group?: string) => string): string {
  strain(text.length);
  return text.replace(run, replace);
}

const titled = (text: string) => byRuns(text, /\p{Cased}+/gu, capitalised);

const swapped = (text: string) =>
  byRuns(text, /(\p{Uppercase}+)|\p{Lowercase}+/gu, (run, upper) =>
    upper ? run.toLowerCase() : run.toUpperCase(),
  );

const remover = (remove: (text: string, end: string) => string): Method => [
  1,
  1,
  (text, [end]) => (chargeReading(text.length), detached(remove(text, string(end)))),
];

export const STRING: Methods<string> = {
  capitalize: reading(capitalised),
  center: filler('^'),
  count: [
    1,
    3,
    (text, [wanted, ...bounds]) => {
      const [sought, found] = [string(wanted), windowOf(text, bounds)];
      return found ? occurrences(found.part, sought) : 0;
    },
  ],
  endswith: ender('endsWith'),
  find: finder('indexOf', false),
  format: [0, Infinity, withBraces, '*, **'],
  index: finder('indexOf', true),
  isalnum: madeOf('\\p{L}\\p{N}'),
  isalpha: madeOf('\\p{L}'),
  isascii: reading((text) => !/\P{ASCII}/u.test(text)),
  isdecimal: madeOf('\\p{Nd}'),
  isdigit: madeOf(DIGITS),
  islower: reading((text) => /\p{Lowercase}/u.test(text) && !/[\p{Uppercase}\p{Lt}]/u.test(text)),
  isnumeric: reading(isNumeric),
  isspace: madeOf(SPACES),
  isupper: reading((text) => /\p{Uppercase}/u.test(text) && !/[\p{Lowercase}\p{Lt}]/u.test(text)),
  join: [1, 1, (separator, [source]) => joined(itemsOf(source).map(string), separator)],
  ljust: filler('<'),
  lower: reading((text) => text.toLowerCase()),
  lstrip: stripper(true, false),
  partition: parter('indexOf'),
  removeprefix: remover((text, end) => (text.startsWith(end) ? text.slice(end.length) : text)),
  removesuffix: remover((text, end) => (text.endsWith(end) ? text.slice(0, text.length - end.length) : text)),
  replace: [
    2,
    3,
    (text, [old, fresh, most]) => detached(joined(cut(text, string(old), limitOf(most)), string(fresh))),
  ],
  rfind: finder('lastIndexOf', false),
  rindex: finder('lastIndexOf', true),
  rjust: filler('>'),
  rpartition: parter('lastIndexOf'),
  rsplit: splitter(true),
  rstrip: stripper(false, true),
  split: splitter(false),
  splitlines: [0, 1, linesOf, 'keepends'],
  startswith: ender('startsWith'),
  strip: stripper(true, true),
  swapcase: reading(swapped),
  title: reading(titled),
  upper: reading((text) => text.toUpperCase()),
  zfill: [1, 1, zeroFilled],
};
