// `str.format` and the operator `%`, which fill the fields of a string while the program runs.
import { Fault } from '../../errors';
import { getItem } from '../collections';
import { aligned, character, formatted, noFloats, spelled } from './format-spec';
import { charge } from '../meter';
import { Raised } from '../raised';
import { CONVERSIONS } from '../repr';
import { between, chargeReading, pointsOf, Writer } from './strings';
import { Dict, integer, Range, shown, Tuple, typeName } from '../values';
import type { Named, Value } from '../values';

/** The place of the brace that closes the one at `open`. */
function closing(template: string, open: number): number {
  for (let i = open, depth = 0; i < template.length; i++) {
    depth += Number(template[i] === '{') - Number(template[i] === '}');
    if (depth === 0) return i;
  }
  throw new Raised('ValueError', 'a { in the format string is never closed');
}

const FIELD = /^([^.[!:{]*)([.[][^!:{]*)?(?:!([sra]))?(?::(.*))?$/s;

/** `template.format(…)` */
export function withBraces(template: string, args: Value[], named: Named): string {
  let automatic = 0;
  let manual = false;

  function argument(name: string): Value {
    if (/\D/.test(name)) {
      if (!named.has(name)) throw new Raised('KeyError', `format() was given no ${shown(name)}`, [name]);
      return named.get(name)!;
    }
    const place = name === '' ? automatic++ : Number(name);
    manual ||= name !== '';
    if (manual && automatic > 0)
      throw new Raised('ValueError', 'number every field of a format string, or none');
    if (place >= args.length) throw new Raised('IndexError', `format() was given nothing for field ${place}`);
    return args[place];
  }

  function field(text: string, depth: number): string {
    charge(1);
    const [, name, path, letter, spec = ''] = FIELD.exec(text) ?? [];
    const keys = path ? path.slice(1, -1).split('][') : [];
    if (path?.[0] === '.' || path?.includes('].'))
      throw new Fault('the subset has no attributes in a format string');
    if (
      name === undefined ||
      depth > 1 ||
      (path && !path.endsWith(']')) ||
      keys.some((key) => /^$|\]/.test(key))
    )
      throw new Raised('ValueError', `${shown(text)} is no field of a format string`);
    const value = keys.reduce(
      (owner, key) => getItem(owner, /\D/.test(key) ? key : Number(key)),
      argument(name),
    );
    return formatted(letter ? CONVERSIONS[letter](value) : value, fill(spec, depth + 1));
  }

  function fill(text: string, depth: number): string {
    chargeReading(text.length);
    const writer = new Writer();
    const tokens = /[^{}]+|\{\{?|\}\}?/y;
    for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
      if (token[0] === '}') throw new Raised('ValueError', 'a } in the format string closes nothing');
      if (token[0] === '{') {
        tokens.lastIndex = closing(text, token.index) + 1;
        writer.write(field(text.slice(token.index + 1, tokens.lastIndex - 1), depth));
      } else writer.write(/^[{}]/.test(token[0]) ? token[0][0] : token[0]);
    }
    return writer.text();
  }

  return fill(template, 0);
}

/** One value as a directive such as `%-5.3d` writes it. A negative width fills on the right. */
function directed(value: Value, type: string, flags: string, width: number, precision?: number): string {
  const side = flags.includes('-') || width < 0 ? '<' : '>';
  const padded = (text: string) => aligned(text, Math.abs(width), side);
  if (CONVERSIONS[type]) return padded(between(pointsOf(CONVERSIONS[type](value)), 0, precision));
  if (type === 'c')
    return padded(
      typeof value === 'string' && pointsOf(value).length === 1
        ? value
        : character(integer(value), 'OverflowError'),
    );
  if (/[efg]/i.test(type)) throw noFloats(`%${type}`);
  if (!/[diuoxX]/.test(type)) throw new Raised('ValueError', `${shown(`%${type}`)} is no format`);
  const sign = ['+', ' '].find((flag) => flags.includes(flag));
  const [head, bare] = spelled(integer(value), type.replace(/[iu]/, 'd'), flags.includes('#'), sign);
  const digits = aligned(bare, precision ?? 0, '>', '0');
  return flags.includes('0') && side === '>' ? aligned(digits, width, '=', '0', head) : padded(head + digits);
}

const DIRECTIVE = /[^%]+|%%|%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?[hlL]?(.?)/gsu;

/** `template % given` */
export function withPercents(template: string, given: Value): string {
  chargeReading(template.length);
  let args = given instanceof Tuple ? given.items : [given];
  let used = 0;
  const take = (): Value => {
    if (used === args.length) throw new Raised('TypeError', 'not enough arguments for format string');
    return args[used++];
  };
  const amount = (digits: string) => Number(digits === '*' ? integer(take()) : digits);
  // Python takes whatever can be indexed for a mapping, and then does not mind if it goes unused.
  const isMapping = given instanceof Dict || given instanceof Range || Array.isArray(given);
  const writer = new Writer();
  for (const [whole, key, flags, width, precision, type] of template.matchAll(DIRECTIVE)) {
    if (type === undefined) {
      writer.write(whole === '%%' ? '%' : whole);
      continue;
    }
    charge(1);
    if (key !== undefined && !isMapping)
      throw new Raised('TypeError', `a format with names needs a dict, not ${typeName(given)}`);
    if (key !== undefined) [args, used] = [[getItem(given, key)], 0];
    const [room, most] = [
      amount(width),
      precision === undefined ? undefined : Math.max(0, amount(precision)),
    ];
    if (type === '') throw new Raised('ValueError', 'incomplete format');
    writer.write(directed(take(), type, flags, room, most));
  }
  if (used < args.length && !isMapping)
    throw new Raised('TypeError', 'not all arguments converted during string formatting');
  return writer.text();
}
