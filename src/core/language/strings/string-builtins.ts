// The built-ins that make, read or print strings.
import { narrow, checkBits } from '../../numbers';
import type { Nat } from '../../numbers';
import { BASE_OF, character, formatted, spelled } from './format-spec';
import { blocks } from '../integers';
import { charge } from '../meter';
import { Raised } from '../raised';
import { ascii, repr, str } from '../repr';
import { chargeReading, chargeWriting, pointsOf, stripped, Writer } from './strings';
import { integer, shown, string } from '../values';
import type { Named, NativeTable, Value } from '../values';

/** Whoever runs a program may listen to what it prints. */
export interface Listener {
  print?(text: string): void;
}

function print(values: Value[], host: Listener | undefined, named: Named): null {
  const separator = string(named.get('sep') ?? ' ');
  const end = string(named.get('end') ?? '\n');
  charge(1 + values.length);
  const line = new Writer();
  values.forEach((value, i) => line.write((i > 0 ? separator : '') + str(value)));
  line.write(end);
  // Outside the optional call, so that the steps are the same with no one listening.
  const text = line.text();
  host?.print?.(text);
  return null;
}

/** The decimal digits of every script stand in runs of ten, from zero. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0)!;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** By halves, since digit by digit is quadratic. */
function valueOf(digits: string, base: number): bigint {
  if (digits.length <= 10) return BigInt(parseInt(digits, base));
  const half = digits.length >> 1;
  return (
    valueOf(digits.slice(0, -half), base) * BigInt(base) ** BigInt(half) + valueOf(digits.slice(-half), base)
  );
}

function parsed(text: string, asked: number): Nat {
  if (asked !== 0 && (asked < 2 || asked > 36))
    throw new Raised('ValueError', 'the base of int() must be 0, or from 2 to 36');
  chargeReading(text.length);
  const plain = stripped(text, (point) => /\p{White_Space}/u.test(point)).replace(
    /(?![0-9])\p{Nd}/gu,
    asciiDigit,
  );
  const unsigned = plain.replace(/^[-+]/, '');
  const announced = BASE_OF[/^0([box])/i.exec(unsigned)?.[1].toLowerCase() ?? ''];
  const base = asked || announced || 10;
  const body = announced === base ? unsigned.replace(/^.._?/, '') : unsigned;
  const alphabet = '0123456789abcdefghijklmnopqrstuvwxyz'.slice(0, base);
  const digits = body.replaceAll('_', '').replace(/^0+(?=.)/, '');
  const likeOctal = asked === 0 && !announced && body[0] === '0' && digits !== '0';
  if (likeOctal || new RegExp(`^$|^_|__|_$|[^_${alphabet}]`, 'i').test(body))
    throw new Raised('ValueError', `invalid literal for int() with base ${asked}: ${shown(text)}`);
  const bits = (digits.length - 1) * Math.log2(base);
  checkBits(bits);
  if (bits >= 512) charge(Math.ceil(bits / 512) ** 2);
  const n = narrow(valueOf(digits, base) * (plain[0] === '-' ? -1n : 1n));
  blocks(n); // Refuses one just past the limit.
  return n;
}

/** The value of up to 15 plain digits. */
export function shortDecimal(text: string): number | undefined {
  if (text.length < 1 || text.length > 15) return undefined;
  let n = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return undefined;
    n = 10 * n + digit;
  }
  return n;
}

function int([value = 0, base]: Value[]): Nat {
  const short = base === undefined && typeof value === 'string' ? shortDecimal(value) : undefined;
  if (short !== undefined) return short;
  if (base === undefined && typeof value !== 'string') return integer(value);
  return parsed(string(value), base === undefined ? 10 : Number(integer(base)));
}

function ord([value]: Value[]): number {
  const points = pointsOf(string(value));
  if (points.length !== 1) throw new Raised('TypeError', `ord() takes one character, not ${shown(value)}`);
  return points[0].codePointAt(0)!;
}

const inBase = (type: string): NativeTable[string] => [
  1,
  1,
  (args) => {
    const [head, digits] = spelled(integer(args[0]), type, true);
    chargeWriting(head.length + digits.length);
    return head + digits;
  },
];

export const STRING_BUILTINS: NativeTable = {
  ascii: [1, 1, ([value]) => ascii(value)],
  bin: inBase('b'),
  chr: [1, 1, ([code]) => character(integer(code), 'ValueError')],
  format: [1, 2, ([value, spec = '']) => formatted(value, string(spec))],
  hex: inBase('x'),
  int: [0, 2, int, '_, base'],
  oct: inBase('o'),
  ord: [1, 1, ord],
  print: [0, Infinity, print, '*, sep, end, flush'],
  repr: [1, 1, ([value]) => repr(value)],
  str: [0, 1, ([value = '']) => str(value), 'object'],
};
