// Patterns, and the words that they stand for.
import { template, upTo, type Term, type Work } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { acceptor, lister } from '../lib/words/languages';

/** A letter, "0" or "1", or a variable. Variables are numbered from 0 by first occurrence, so equal languages have equal patterns. */
export type Pattern = readonly (string | number)[];

/** Letters stay. Every other name becomes a variable. */
export function patternOf(names: readonly string[]): Pattern {
  const variables = new Map<string, number>();
  return names.map((name) =>
    name === '0' || name === '1'
      ? name
      : (variables.get(name) ?? variables.set(name, variables.size).size - 1),
  );
}

export const variablesIn = (pattern: Pattern): number =>
  new Set(pattern.filter((symbol) => typeof symbol === 'number')).size;

const VARIABLES = 'xyzuv';

export function symbolsOf(pattern: Pattern): string[] {
  const isFew = variablesIn(pattern) <= VARIABLES.length;
  return pattern.map((symbol) =>
    typeof symbol === 'string' ? symbol : isFew ? VARIABLES[symbol] : `x${subscript(symbol + 1)}`,
  );
}

export const patternName = (pattern: Pattern): string => symbolsOf(pattern).join('');

const substituted = (pattern: Pattern, values: readonly string[]): string =>
  pattern.map((symbol) => (typeof symbol === 'string' ? symbol : values[symbol])).join('');

/** Tries every way to give the variables values. */
export function* matches(pattern: Pattern, word: string): Work<boolean> {
  const values: string[] = [];
  const failed = new Set<string>();
  function* from(place: number, read: number): Work<boolean> {
    yield;
    if (place === pattern.length) return read === word.length;
    const symbol = pattern[place];
    const known = typeof symbol === 'string' ? symbol : values[symbol];
    if (known) return word.startsWith(known, read) && (yield* from(place + 1, read + known.length));
    const situation = `${place} ${read} ${values.filter((_, variable) => pattern.includes(variable, place))}`;
    if (failed.has(situation)) return false;
    for (let end = read + 1; end + pattern.length - place - 1 <= word.length; end++) {
      values.push(word.slice(read, end));
      if (yield* from(place + 1, end)) return true;
      values.pop();
    }
    failed.add(situation);
    return false;
  }
  return yield* from(0, 0);
}

/** The lengths of the variables' values that add so many letters to a shortest word. A variable of weight 0 stays one letter. */
function* lengthsAdding(extra: number, weights: readonly number[]): Generator<number[] | undefined> {
  if (weights.length === 0) return yield extra === 0 ? [] : undefined;
  const [weight, ...rest] = weights;
  for (let more = 0; more <= (weight && extra / weight); more++)
    for (const lengths of lengthsAdding(extra - more * weight, rest)) yield lengths && [1 + more, ...lengths];
}

/** The words in which the variables have those lengths. Counting through their values in binary gives them in order. */
function* wordsWith(pattern: Pattern, lengths: readonly number[]): Generator<string, undefined> {
  const total = lengths.reduce((sum, length) => sum + length, 0);
  for (let count = 0; count < 2 ** total; count++) {
    const bits = count.toString(2).padStart(total, '0');
    let end = 0;
    yield substituted(
      pattern,
      lengths.map((length) => bits.slice(end, (end += length))),
    );
  }
}

/** Every word of its language once, by length and then by the alphabet. Undefined is a step of work. */
export function* wordsOf(pattern: Pattern): Generator<string | undefined, void> {
  const counts = upTo(variablesIn(pattern)).map(
    (variable) => pattern.filter((symbol) => symbol === variable).length,
  );
  // Of two neighbours that occur nowhere else, only one need grow.
  const weights = counts.map((count, variable) =>
    count === 1 && counts[variable - 1] === 1 && pattern[pattern.indexOf(variable) - 1] === variable - 1
      ? 0
      : count,
  );
  for (let extra = 0; extra === 0 || counts.length > 0; extra++) {
    let streams: { word: string | undefined; rest: Generator<string, undefined> }[] = [];
    for (const lengths of lengthsAdding(extra, weights)) {
      const rest = lengths && wordsWith(pattern, lengths);
      if (rest) streams.push({ word: rest.next().value, rest });
      yield;
    }
    while (streams.length > 0) {
      const least = streams.reduce((first, stream) => (stream.word! < first.word! ? stream : first)).word;
      yield least;
      for (const stream of streams) {
        if (stream.word !== least) continue;
        stream.word = stream.rest.next().value;
        yield;
      }
      streams = streams.filter(({ word }) => word !== undefined);
    }
  }
}

/** Whether the word is one of its shortest. */
export const linesUp = (pattern: Pattern, word: string): boolean =>
  word.length === pattern.length &&
  pattern.every(
    (symbol, i) => word[i] === (typeof symbol === 'string' ? symbol : word[pattern.indexOf(symbol)]),
  );

/** Its shortest words in which at most one variable is 1. A pattern that lines up with these lines up with all its shortest words. */
export function tellingWords(pattern: Pattern): string[] {
  const variables = upTo(variablesIn(pattern));
  return [-1, ...variables].map((one) =>
    substituted(
      pattern,
      variables.map((each) => (each === one ? '1' : '0')),
    ),
  );
}

export const patternLanguage = template('pattern', (pattern: Pattern) => ({
  name: () => patternName(pattern),
  about:
    variablesIn(pattern) === 0
      ? `Just the word ${patternName(pattern)}.`
      : `The words that come from ${patternName(pattern)} when each variable is replaced, everywhere, by one nonempty word.`,
  ...acceptor((word) => matches(pattern, word)),
  ...lister(() => wordsOf(pattern)),
}));

/** Undoes `patternLanguage`. */
export const patternIn = ({ key, args }: Term): Pattern | undefined =>
  String(key).startsWith('pattern[') ? (args as [Pattern])[0] : undefined;
