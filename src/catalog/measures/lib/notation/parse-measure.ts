import { Fraction } from 'fraction.js';
import { InputError, parseBits, readPlain, Scanner, within } from '../../../../kit/parsing';
import { shortened } from '../../../../kit/words';
import { bitsName } from '../bits';
import {
  atom,
  chain,
  interleaved,
  mixture,
  notAfter,
  slowed,
  tabled,
  tosses,
  totalMass,
  upToLength,
} from '../laws';
import type { StringMass } from '../laws';
import { HALF, ONE } from '../mass';
import { measureTerm, type Law, type Measure, type Walk } from '../measure';
import { writtenMeasure } from './written-measure';

const MOST_ITEMS = 256;
const MOST_MIXED = 12;
const DEEPEST = 16;
const COMMA = /[,;]/y;
const ANOTHER_CHANCE = /[,;]?\s*[\d.]/y;
const CELL = /[,;]?\s*([01]+)\s*:/y;

export const URN = `def chance(bits):
    # Pólya's urn: each ball drawn goes back with another of its colour.
    return sum(bits) + 1, len(bits) + 2`;

function chance(scanner: Scanner): Fraction {
  const [, sign, whole, places = '', below = '1', percent] =
    scanner.take(/([-−])?(?=\.?\d)(\d{0,40})(?:\.(\d{1,40}))?(?:\s*\/\s*(\d{1,40}))?(\s*%)?(?!\d)/y) ??
    scanner.expected('a probability such as 2/3 or 0.25');
  const denominator = BigInt(below) * 10n ** BigInt(places.length + (percent ? 2 : 0));
  if (denominator === 0n) scanner.reject('A denominator cannot be 0.');
  const value = new Fraction(BigInt(whole + places), denominator);
  return sign || value.gt(ONE) ? scanner.reject('A probability lies between 0 and 1.') : value;
}

function real(scanner: Scanner) {
  const [typed] =
    scanner.take(/[\d\s,]*(?:\([^()]*\)|\d)\s*(?:\*|\^?[ω∞])/y) ??
    scanner.expected('bits with a repeating tail, such as 1(01)*');
  return within(scanner.start, () => parseBits(typed));
}

/** Reads what may stand in brackets, as in Bernoulli(1/3). */
function bracketed<T>(scanner: Scanner, read: () => T): T {
  if (!scanner.take(/\(/y)) return read();
  const inside = read();
  return scanner.take(/\)/y) ? inside : scanner.expected(')');
}

/** Reads items while `more` holds, up to a limit. */
function several<T>(scanner: Scanner, item: () => T, more: () => unknown): T[] {
  const items = [item()];
  while (more()) {
    items.push(item());
    if (items.length > MOST_ITEMS) scanner.reject(`A list may have ${MOST_ITEMS} items.`);
  }
  return items;
}

function requireSumOfOne(parts: { mass: Fraction }[], what: string, from: number, to: number): void {
  const sum = totalMass(parts);
  if (!sum.equals(ONE))
    throw new InputError(`These ${what} add up to ${sum.toFraction()}, and must add up to 1.`, from, to);
}

const chanceList = (scanner: Scanner) =>
  several(
    scanner,
    () => (scanner.take(COMMA), chance(scanner)),
    () => scanner.sees(ANOTHER_CHANCE),
  );

/** What follows an opening: by default, a fair coin. */
const tail = (scanner: Scanner, depth: number): Law =>
  scanner.take(/[,;]?\s*then\b/iy) ? law(scanner, depth + 1) : chain([HALF]);

function markov(scanner: Scanner): Law {
  const from = scanner.start;
  const chances = bracketed(scanner, () => chanceList(scanner));
  if (chances.length > 1 && Number.isInteger(Math.log2(chances.length))) return chain(chances);
  throw new InputError(
    'Give the chance of a 1 after 0 and after 1; or four chances, after 00, 01, 10 and 11; or eight, and so on.',
    from,
    scanner.position,
  );
}

function masses(scanner: Scanner, depth: number): Law {
  const from = scanner.start;
  const seen: string[] = [];
  const cell = (): StringMass => {
    const [, string] = scanner.take(CELL) ?? scanner.expected('a string and its mass, such as 01: 1/4');
    if (string.length > 64) scanner.reject('A string here may have 64 bits.');
    const other = seen.find((each) => each.startsWith(string) || string.startsWith(each));
    if (other) scanner.reject(`${string} overlaps ${other}. No string here may begin with another.`);
    seen.push(string);
    return { bits: Array.from(string, Number), mass: chance(scanner) };
  };
  const cells = several(scanner, cell, () => scanner.sees(CELL));
  requireSumOfOne(cells, 'masses', from, scanner.position);
  return tabled(cells, tail(scanner, depth));
}

function mix(scanner: Scanner, depth: number): Law {
  const from = scanner.start;
  if (/\bmix/i.test(scanner.source.slice(scanner.position)))
    scanner.reject('A measure may have one mix. List all the parts in it.');
  const parts = several(
    scanner,
    () => ({ mass: chance(scanner), law: law(scanner, depth + 1) }),
    () => scanner.take(/\+/y),
  );
  if (parts.length > MOST_MIXED)
    throw new InputError(`A mix may have ${MOST_MIXED} parts.`, from, scanner.position);
  requireSumOfOne(parts, 'weights', from, scanner.position);
  return mixture(parts);
}

function law(scanner: Scanner, depth = 0): Law {
  if (depth > DEEPEST) scanner.reject(`Measures may be nested ${DEEPEST} deep.`);
  if (scanner.take(/fair(?: coin)?\b/iy)) return chain([HALF]);
  if (scanner.take(/(?:coin|bernoulli)\b/iy)) return chain([bracketed(scanner, () => chance(scanner))]);
  if (scanner.take(/(?:markov(?: chain)?|chain)\b/iy)) return markov(scanner);
  if (scanner.take(/interleaved\b/iy)) return interleaved(real(scanner));
  if (scanner.take(/atom\b/iy)) return atom(real(scanner));
  if (scanner.take(/tosses\b/iy)) return tosses(chanceList(scanner), tail(scanner, depth));
  if (scanner.take(/masses\b/iy)) return masses(scanner, depth);
  if (scanner.take(/mix(?:ture)?\b/iy)) return mix(scanner, depth);
  return scanner.expected(
    'a measure: coin, markov, interleaved, atom, tosses, masses, mix, urn, or a Python program',
  );
}

/** A measure in the notation, or in Python. */
export function parseMeasure(source: string): Measure {
  if (/^[^\S\n]*def\s/m.test(source)) return writtenMeasure(source);
  const words = source.replace(/#.*/g, (comment) => ' '.repeat(comment.length));
  return /^\s*urn\s*$/i.test(words) ? writtenMeasure(URN) : readPlain(words, measureInWords);
}

function measureInWords(source: string): Measure {
  const scanner = new Scanner(source);
  const plain = law(scanner);
  let walk: Walk = plain;
  let gap: string | undefined;
  const remarks: string[] = [];
  for (scanner.take(COMMA); !scanner.done; scanner.take(COMMA)) {
    if (remarks.length === DEEPEST) scanner.expected('no further conditions');
    if (scanner.take(/up to\b/iy)) {
      const length = scanner.number() ?? scanner.expected('a length');
      walk = upToLength(walk, length);
      gap = `is undefined on strings of more than ${length} bits`;
      remarks.push(`It ${gap}.`);
    } else if (scanner.take(/not after\b/iy)) {
      const bits = Array.from((scanner.take(/[01]+/y) ?? scanner.expected('a string of bits'))[0], Number);
      walk = notAfter(walk, bits);
      gap = `is undefined beyond ${bitsName(bits)}`;
      remarks.push(`It ${gap}.`);
    } else if (scanner.take(/slow\b/iy)) {
      const steps = scanner.number(1e9) ?? scanner.expected('a number of steps');
      walk = slowed(walk, steps);
      remarks.push(`Each bit takes it ${steps} steps more.`);
    } else scanner.expected('“up to 5”, “not after 11”, “slow 1500” or nothing more');
  }
  const words = scanner.source.trim().replace(/\s+/g, ' ');
  const about = ['A measure: it gives each bit string an exact mass.', ...remarks].join(' ');
  return { ...measureTerm(words, { name: () => shortened(words, 40), about }, () => walk), law: plain, gap };
}
