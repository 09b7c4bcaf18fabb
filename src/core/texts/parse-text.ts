import { InputError } from '../errors';
import { PAUSE } from '../machine/sequence';
import { grouped, shortened } from '../notation';
import { readPlain } from './latex';
import { hasBitRun, parseBits } from './parse-bits';
import { pairsIn, valuesOfPairs } from './parse-pairs';
import { isRecipe } from './recipe-start';
import { Scanner } from './scanner';
import { NUMBERS, unlabelled } from './spelling';
import type { Spelling } from './spelling';
import { refuseThousands } from './thousands';

const MOST_TYPED = 200_000;

/** The data as typed. With a cycle the text is infinite, and its target is known. */
export interface TypedText {
  kind: 'typed';
  opening: number[];
  cycle: number[];
}

/** How to make a text from a target. */
export interface Recipe {
  kind: 'generated';
  /** Shuffles within blocks of this many members. */
  block: number;
  seed: number;
  /** Each member is shown this many times in a row. */
  times: number;
  /** The chances, at each stage, of an old datum and of a pause. */
  repeats: number;
  pauses: number;
  /** The text opens with this many pauses. */
  silence: number;
  /** Members held back until a stage. */
  delays: Map<number, number>;
}

/** Without a spelling, its data are plain numbers. */
export type TextPlan = (TypedText | Recipe) & { spelling?: Spelling };

const SEPARATORS = /[,;∘◦·\s"“”']*/y;
/** Among words, not all that begins with a letter is a recipe. */
const RECIPE_WORD =
  /^\s*(?:ascending|canonical|in order|shuffle|block|seed|twice|each|repeat|pause|after|delay)/i;
const STAR = /\*|\^?[ω∞]|\^\s*(?:w|inf)\b/y;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '⟨': '⟩', '<': '>' };

/** What a list holds. Only members come with pauses, and digits that touch are bits wherever nothing else can be meant. */
export type Items = 'members' | 'values' | 'bits';

function isBitString(source: string, items: Items): boolean {
  if (!hasBitRun(source)) return false;
  if (items === 'bits') return true;
  const separated = /[,;∘]|\d\s+[\d(]/.test(source.trim());
  const padded = /(?<!\d)0\d+/.exec(source);
  if (padded && !separated) return true;
  if (padded) refuseThousands(source);
  const run = padded ?? (items === 'values' && !separated && /\d{2,}(?=.*[*ω∞^])|\d{4,}/.exec(source));
  if (!run) return false;
  const digits = shortened(run[0], 12);
  throw new InputError(
    `Is ${digits} a string of bits, or one number? Write “${[...digits].join(', ')}” for the bits, or “${digits.replace(/^0+(?=.)/, '')},” for the number.`,
    run.index,
    run.index + run[0].length,
  );
}

export const parseTyped = (typed: string, items: Items = 'members'): TypedText =>
  readPlain(typed, (source) => {
    if (source.trim() === 'ε' || isBitString(source, items)) return { kind: 'typed', ...parseBits(source) };
    const pairs = pairsIn(source);
    if (pairs && items !== 'members') return { kind: 'typed', opening: valuesOfPairs(pairs), cycle: [] };
    if (pairs)
      throw new InputError(
        'These look like pairs of a place and its value, but the text of a set lists members. List just those, with commas.',
        pairs[0].from,
        pairs[0].to,
      );
    refuseThousands(source);
    return parseList(source, items === 'members');
  });

/** An informant that labelled something both ways would describe no set. */
function labelChecker(scanner: Scanner, { labels }: Spelling): (datum: number) => number {
  const said = new Map<number, boolean>();
  return (datum) => {
    if (!labels) return datum;
    const { x, isIn } = unlabelled(datum);
    if (said.get(x) === !isIn) scanner.reject(`${labels.write(x)} has already been given the other label.`);
    said.set(x, isIn);
    return datum;
  };
}

function parseList(source: string, pauses: boolean, spelling = NUMBERS): TypedText {
  const scanner = new Scanner(source);
  const items: number[] = [];
  const checked = labelChecker(scanner, spelling);
  const open: { closer: string; from: number }[] = [];
  let tail: number | undefined;
  while (scanner.take(SEPARATORS) && !scanner.done) {
    let from = items.length;
    const bracket = scanner.take(/[)\]}⟩>]/y);
    if (bracket) {
      if (open.at(-1)?.closer !== bracket[0]) scanner.reject('This bracket closes nothing.');
      from = open.pop()!.from;
    } else if (tail !== undefined) scanner.expected('nothing after the repeating tail');
    else if (scanner.take(/[([{⟨<]/y)) {
      open.push({ closer: CLOSERS[source[scanner.start]], from });
      continue;
    } else if (scanner.take(/#|none\b/iy)) {
      if (!pauses) scanner.reject("A function's values come in order, without pauses.");
      items.push(PAUSE);
    } else if (scanner.take(/\.{2,}|…/y))
      scanner.reject(
        `Dots are ambiguous here. ${spelling.labels ? 'Leave them out' : `End in a repeating tail such as (${spelling.write(2)}, #)*`}, or choose “ascending”.`,
      );
    else
      items.push(
        checked(spelling.read(scanner) ?? scanner.expected(spelling.what + (pauses ? ' or #' : ''))),
      );
    if (items.length > MOST_TYPED) scanner.reject(`A typed text may have ${grouped(MOST_TYPED)} items.`);
    if (tail === undefined && scanner.take(STAR)) {
      if (from === items.length) scanner.reject('The repeating tail is empty.');
      if (spelling.labels)
        scanner.reject(
          'An informant labels everything in the end, so it has no repeating tail. Choose “ascending” and a target.',
        );
      tail = from;
    }
  }
  if (open.length > 0) scanner.expected(open.at(-1)!.closer);
  return { kind: 'typed', opening: items.slice(0, tail), cycle: tail === undefined ? [] : items.slice(tail) };
}

function parseRecipe(source: string, spelling = NUMBERS): Recipe {
  const scanner = new Scanner(source);
  const recipe: Recipe = {
    kind: 'generated',
    block: 1,
    seed: 1,
    times: 1,
    repeats: 0,
    pauses: 0,
    silence: 0,
    delays: new Map(),
  };
  const count = (what: string, most: number) =>
    (scanner.number(most) ?? scanner.expected(what)) || scanner.reject('This must be at least 1.');
  const chance = () => {
    const percent = scanner.number(90) ?? 25;
    scanner.take(/%/y);
    return percent / 100;
  };
  while (scanner.take(SEPARATORS) && !scanner.done) {
    if (scanner.take(/(?:ascending|canonical|in order|and|with)\b/iy)) continue;
    if (scanner.take(/shuffled?\b/iy)) {
      recipe.block = Math.max(recipe.block, 8);
      recipe.seed = scanner.number(2 ** 31 - 1) ?? recipe.seed;
    } else if (scanner.take(/blocks?(?: of)?\b/iy)) recipe.block = count('a block length', 10_000);
    else if (scanner.take(/seed\b/iy))
      recipe.seed = scanner.number(2 ** 31 - 1) ?? scanner.expected('a seed');
    else if (scanner.take(/twice\b/iy)) recipe.times = 2;
    else if (scanner.take(/each\b/iy)) {
      recipe.times = scanner.take(/twice\b/iy) ? 2 : count('how many times', 1e6);
      scanner.take(/times?\b/iy);
    } else if (scanner.take(/repeats?\b/iy)) recipe.repeats = chance();
    else if (scanner.take(/pauses?\b/iy)) recipe.pauses = chance();
    else if (scanner.take(/after\b/iy)) {
      recipe.silence = count('how many pauses', 1e7);
      if (!scanner.take(/pauses?\b/iy)) scanner.expected('“pauses”');
    } else if (scanner.take(/delay\b/iy)) {
      const x = spelling.read(scanner) ?? scanner.expected(`${spelling.what} to delay`);
      if (!scanner.take(/(?:until|to)(?: stage)?\b/iy)) scanner.expected('“until” and a stage');
      recipe.delays.set(x, scanner.number() ?? scanner.expected('a stage'));
    } else
      scanner.expected(
        `${spelling === NUMBERS ? 'numbers' : 'data'}, or ascending, shuffled 7, twice, repeats 25%, pauses 25% or delay ${spelling.write(3)} until 40`,
      );
  }
  return recipe;
}

/** A text is typed out, or described in words. */
export function parseText(source: string, items: Items = 'members'): TextPlan {
  refuseBlank(source);
  return isRecipe(source) ? parseRecipe(source) : parseTyped(source, items);
}

/** A text of words, or an informant. */
export function parseSpelled(source: string, spelling: Spelling): TextPlan {
  if (/^[\s,;"]*$/.test(source))
    throw new InputError(`This is empty. Type ${spelling.what}, or choose “ascending”.`, 0, source.length);
  const plan = RECIPE_WORD.test(source)
    ? parseRecipe(source, spelling.labels ?? spelling)
    : parseList(source, true, spelling);
  return { ...plan, spelling };
}

/** A blank field is more often an empty file than a wish for no data. */
export function refuseBlank(source: string): void {
  if (/^[\s,;"]*$/.test(source))
    throw new InputError('This is empty. Type some data, or ε to start with none.', 0, source.length);
}
