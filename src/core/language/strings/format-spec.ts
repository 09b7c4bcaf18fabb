// The format mini-language, for integers and strings.
import { Fault } from '../../errors';
import type { Nat } from '../../numbers';
import { Raised } from '../raised';
import { digitsOf, str } from '../repr';
import { between, chargeReading, chargeWriting, pointsOf, SURROGATE } from './strings';
import { integer, isInteger, shown, typeName } from '../values';
import type { Value } from '../values';

const SPEC =
  /^(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ])?(?<prefixed>#)?(?<zero>0)?(?<width>\d*)(?<grouping>[,_])?(?:\.(?<precision>\d+))?(?<type>.)?$/su;

type Spec = Partial<
  Record<
    'fill' | 'align' | 'sign' | 'prefixed' | 'zero' | 'width' | 'grouping' | 'precision' | 'type',
    string
  >
>;

export const BASE_OF: Record<string, number> = { b: 2, o: 8, d: 10, n: 10, x: 16, X: 16 };

export const noFloats = (what: string): Fault =>
  new Fault(`${what} makes a float, and the subset has no floats`);

export function character(code: Nat, kind: 'ValueError' | 'OverflowError'): string {
  if (code < 0 || code > 0x10ffff) throw new Raised(kind, `no character has the code ${shown(code)}`);
  const found = String.fromCodePoint(Number(code));
  if (SURROGATE.test(found)) throw new Fault('the subset has no surrogates, the codes 0xD800 to 0xDFFF');
  return found;
}

/** Fills up to `width`. With `=`, the filling stands between `head` and `text`. */
export function aligned(text: string, width: number, align: string, fill = ' ', head = ''): string {
  const room = Math.max(0, width - head.length - pointsOf(text).length);
  chargeWriting(head.length + text.length + room * fill.length);
  if (align === '=') return head + fill.repeat(room) + text;
  const before = align === '<' ? 0 : align === '>' ? room : room >> 1;
  return fill.repeat(before) + head + text + fill.repeat(room - before);
}

/** The sign and prefix of an integer, and its digits. */
export function spelled(n: Nat, type: string, prefixed: boolean, sign = '-'): [head: string, digits: string] {
  const digits = digitsOf(n, BASE_OF[type]).slice(n < 0 ? 1 : 0);
  const prefix = prefixed && BASE_OF[type] !== 10 ? `0${type}` : '';
  return [(n < 0 ? '-' : sign === '-' ? '' : sign) + prefix, type === 'X' ? digits.toUpperCase() : digits];
}

/** Zeros are put in front until the whole is `width` long, and are grouped too. */
function inGroups(digits: string, separator: string, size: number, width: number): string {
  const length = Math.max(digits.length, width - Math.floor((width - 1) / (size + 1)));
  chargeWriting(length + Math.floor(length / size));
  const padded = digits.padStart(length, '0');
  const groups = [];
  for (let end = length; end > 0; end -= size) groups.push(padded.slice(Math.max(0, end - size), end));
  return groups.toReversed().join(separator);
}

function ofInteger(n: Nat, spec: Spec): string | undefined {
  const { zero, sign, prefixed, grouping, precision, type = 'd' } = spec;
  const { fill = zero ?? ' ', align = zero ? '=' : '>' } = spec;
  const width = Number(spec.width);
  if ('eEfFgG%'.includes(type)) throw noFloats(`the format ${type}`);
  if (precision) return undefined;
  if (type === 'c')
    return sign || prefixed || grouping
      ? undefined
      : aligned(character(n, 'OverflowError'), width, align, fill);
  if (!BASE_OF[type] || (grouping && type === 'n') || (grouping === ',' && type !== 'd')) return undefined;
  const [head, digits] = spelled(n, type, !!prefixed, sign);
  const least = fill === '0' && align === '=' ? width - head.length : 0;
  const body = grouping ? inGroups(digits, grouping, type === 'd' ? 3 : 4, least) : digits;
  return aligned(body, width, align, fill, head);
}

function ofString(text: string, spec: Spec): string | undefined {
  const { zero, fill = zero, align = '<', precision, type = 's' } = spec;
  if (spec.sign || spec.prefixed || spec.grouping || align === '=' || type !== 's') return undefined;
  const kept = precision ? between(pointsOf(text), 0, Number(precision)) : text;
  return aligned(kept, Number(spec.width), align, fill);
}

export function formatted(value: Value, spec: string): string {
  if (spec === '') return str(value);
  if (typeof value === 'object') throw new Raised('TypeError', `${typeName(value)} takes no format`);
  chargeReading(spec.length);
  const parts = SPEC.exec(spec)?.groups;
  const text = parts && (isInteger(value) ? ofInteger(integer(value), parts) : ofString(value, parts));
  if (text === undefined)
    throw new Raised('ValueError', `${shown(spec)} is no format for ${typeName(value)}`);
  return text;
}
