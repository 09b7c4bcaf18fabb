// A string is a JavaScript string without lone surrogates. Python counts code points, and JavaScript units.
import { Fault } from '../../errors';
import { grouped } from '../../notation';
import { charge, meter } from '../meter';

const MOST_UNITS = 2 ** 22;
export const SURROGATE = /\p{Surrogate}/u;
const PAIRED = /[\ud800-\udbff]/;
const WIDE = /[\u0100-\uffff]/;
/** Work on fewer units than this is free. */
const UNITS_A_STEP = 16;

export function checkLength(units: number): void {
  if (units > MOST_UNITS)
    throw new Fault(`a string may hold at most ${grouped(MOST_UNITS)} characters`, true);
}

/** Pays for reading so many units. Free work makes no charge, so that a later one can still put the operation off. */
export function chargeReading(units: number): void {
  if (units >= UNITS_A_STEP) charge(Math.floor(units / UNITS_A_STEP));
}

/** At worst, a search tries all of `part` at each place. */
export function chargeSearch(text: string, part: string): void {
  const places = Math.max(0, text.length - part.length);
  chargeReading(text.length + places * Math.floor(part.length / UNITS_A_STEP));
}

export function chargeWriting(units: number): void {
  checkLength(units);
  chargeReading(units);
}

/** For a short string, this is quicker than a regular expression. */
export function hasPairs(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) >> 11 === 0x1b) return true;
  return false;
}

/** Something with one item for each code point. Engines tell almost at once that a string is all Latin-1. */
export function pointsOf(text: string): string | string[] {
  if (text.length < UNITS_A_STEP && !hasPairs(text)) return text;
  const isWide = WIDE.test(text);
  chargeReading(isWide ? text.length : text.length >> 8);
  return isWide && PAIRED.test(text) ? Array.from(text) : text;
}

/** Engines let a slice keep all of its original alive, where the limit on memory would not see it. They copy a short one. */
export const detached = (slice: string): string => (slice.length < 13 ? slice : ` ${slice}`.slice(1));

/** The words of memory that it takes. Reading it also makes the engine merge the pieces that it was added from. */
export const weightOf = (text: string): number =>
  text.length > 1 ? 3 + (text.length >> (WIDE.test(text) ? 2 : 3)) : 0;

export function between(points: string | string[], from: number, to?: number): string {
  return typeof points === 'string' ? detached(points.slice(from, to)) : points.slice(from, to).join('');
}

/** Cheaper than other work, since people build a string by adding to it in a loop. */
export function concatenated(a: string, b: string): string {
  const units = a.length + b.length;
  checkLength(units);
  chargeReading(units >> 4);
  meter.unpaidWords += units >> 2;
  return a + b;
}

export function repeated(text: string, times: number): string {
  if (text === '' || times <= 0) return '';
  chargeWriting(text.length * times);
  return text.repeat(times);
}

export function joined(parts: string[], separator = ''): string {
  chargeWriting(parts.reduce((units, part) => units + part.length + separator.length, -separator.length));
  return parts.join(separator);
}

/** Collects a string whose length is found only on the way. */
export class Writer {
  private readonly parts: string[] = [];
  private units = 0;

  write(part: string): void {
    checkLength((this.units += part.length));
    this.parts.push(part);
  }

  text(): string {
    return joined(this.parts);
  }
}

/** Negative if `a` comes first by code points. */
export function compared(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  chargeReading(length);
  let i = 0;
  while (i < length && a.charCodeAt(i) === b.charCodeAt(i)) i++;
  return i === length ? a.length - b.length : a.codePointAt(i)! - b.codePointAt(i)!;
}

const SHORT_ESCAPES: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't', '\\': '\\', "'": "'" };

export function escaped(character: string): string {
  const code = character.codePointAt(0)!;
  const [letter, digits] = code < 0x100 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8];
  return `\\${SHORT_ESCAPES[character] ?? letter + code.toString(16).padStart(digits, '0')}`;
}

/** As `repr` writes it. */
export function quoted(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const body = text.replace(/(?! )[\\'\p{C}\p{Z}]/gu, (odd) =>
    odd === "'" && quote === '"' ? odd : escaped(odd),
  );
  return quote + body + quote;
}

/** Without the characters that pass the test, at the chosen ends. */
export function stripped(text: string, goes: (point: string) => boolean, left = true, right = true): string {
  const points = pointsOf(text);
  let [from, to] = [0, points.length];
  if (left) while (from < to && goes(points[from])) from++;
  if (right) while (from < to && goes(points[to - 1])) to--;
  return between(points, from, to);
}
