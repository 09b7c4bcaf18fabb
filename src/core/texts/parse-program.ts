import { InputError, within } from '../errors';
import { programTerm } from '../machine/programs';
import { periodicFunction, periodicSet } from '../machine/templates';
import type { Term } from '../machine/term';
import { shortened } from '../notation';
import { withAllowance } from './allowance';
import { NAME, programOf, readValue, variableOf } from './formula';
import { unTeXed } from './latex';
import { pairsIn } from './parse-pairs';
import { braced, isBareCondition, readTimedSet, SET_START, withoutName } from './parse-set';
import { parseTyped } from './parse-text';
import { PeriodicSequence } from './periodic-sequence';
import { respelling } from './rewritten';
import type { Rewritten } from './rewritten';
import { builderOf, builtTerm, conditionAlone } from './set-builder';

export const MOST_SHELVED = 200;

export const PRIMES = `def main(x):
    if x > 1 and all(x % d for d in range(2, x)):
        return 0`;

/** What a formula or a bare list of numbers is meant as. A real is a function whose values are bits. */
export type Meaning = 'set' | 'function' | 'real';

const PYTHON = /^\s*def\s/m;
const TAIL = /^[\d\s,;∘()[\]"]+(\*|\^?[ω∞]|\^(w|inf))[\s)\]]*$/;
const NUMBERS = /^\[?\s*\d[\d\s,;.…]*\]?$/;
/** `f(n) =`, `n ↦` or `lambda n:`. */
const DECLARED = new RegExp(
  `^(?:${NAME}\\s*\\(\\s*(${NAME})\\s*\\)\\s*:?=(?!=)|(?:λ|lambda\\s)\\s*(${NAME})\\s*[.:]|(${NAME})\\s*(?:↦|→|\\|?->|=>))`,
  'u',
);
/** In a function, a small n is the variable, unless something that only sets have goes with it. */
const SMALL_N = /^[(\s]*\d*\s*n(?![\p{L}\d_])/u;
const ONLY_IN_SETS = /[{∅∪∩∖\\ℕ]|\b(?:\d*N|pace|at|minus|without|union|evens?|odds?)\b/;

/** A name has no open brace, so the = of `{x | x % 2 = 0}` does not end one. */
const ITEM_NAME = /^\s*(?!\s|def\s)((?:[^=:\n<>!{]|\{[^=:\n<>!{}]*\})+?)\s*(?::[ \t]*(?=\r?\n)|=(?![=>]))/;

/** `x % 2 = 0` is a condition elsewhere, and here a name with a number. */
const NAME_OR_CONDITION = /^\p{L}\s*(?:[%≤≥≠∈∉]|mod\b)[^=\n]*=\s*\d+\s*(?:$|#|and\b|or\b|[∧∨]|,\s*\p{L})/u;

function functionOf(plain: Rewritten): Term {
  const [head = '', ...names] = DECLARED.exec(plain.text) ?? [];
  const formula = plain.slice(head.length).trim();
  const python = readValue(formula);
  const x = names.find(Boolean) ?? variableOf(python);
  if (!head && python.text === x && !/^\p{Ll}$/u.test(x))
    plain.refuse(
      `“${shortened(x, 20)}” is not known. Give a formula such as n * n, values such as 3, 1, (0)*, or a program.`,
    );
  return programOf(python, x, 'function', shortened(`${x} ↦ ${formula.text}`, 40));
}

function setOf(plain: Rewritten): Term {
  if (isBareCondition(plain.text) || /^[^{]*\bx\b/.test(plain.text)) return builtTerm(conditionAlone(plain));
  const { set, pace, late } = readTimedSet(plain.replace(/[a-z](?<=^\d+.)(?=\s*(?:\+\s*\d+)?$)/g, 'N'));
  return periodicSet(set, pace, late);
}

function termOf(plain: Rewritten, meaning: Meaning): Term {
  const { text } = plain;
  if (/^primes$/i.test(text)) return { ...programTerm(PRIMES, 'primes'), reading: 'set' };
  if (TAIL.test(text)) {
    const { opening, cycle } = plain.read(() => parseTyped(text, meaning === 'real' ? 'bits' : 'values'));
    return periodicFunction(new PeriodicSequence(opening, cycle));
  }
  if (meaning !== 'set' && (pairsIn(text) || (NUMBERS.test(text) && !/^(?:0+|[1-9]\d*)$/.test(text))))
    plain.refuse("End a function's values in a repeating tail, as in 3, 1, (0)*.");
  const inside = braced(plain);
  const builder = inside?.text.length === text.length - 2 && builderOf(inside);
  if (builder) return builtTerm(builder);
  const isFormula = isBareCondition(text) || (SMALL_N.test(text) && !ONLY_IN_SETS.test(text));
  return meaning === 'set' || (SET_START.test(text) && !isFormula) ? setOf(plain) : functionOf(plain);
}

/** A program in any notation: Python with `main`, a set, values with a repeating tail, or a formula. */
export function parseProgram(source: string, meaning: Meaning): Term {
  const reading = meaning === 'set' ? 'set' : 'function';
  if (source.trim() === '') throw new InputError(`Give a ${meaning} here.`);
  if (PYTHON.test(source)) return { ...programTerm(source), reading };
  return respelling(source, (typed) => termOf(withoutName(unTeXed(typed)).trim(), meaning));
}

export function named(term: Term, name: string): Term {
  return { ...term, name: () => name, about: term.about && `${term.name(String)}. ${term.about}` };
}

/**
 * One program to an item: `name = notation` on a line, or `name:` above an indented Python program.
 * The name is optional on a line. The items get the indices 0, 1, 2, ….
 */
export function parseShelfWith(source: string, parseItem: (item: string) => Term): Term[] {
  const items = [...source.matchAll(/^\uFEFF?[^\s#].*(?:\r?\n(?:[^\S\r\n].*|#.*|(?=\r?\n)))*/gm)];
  const stray = /^[^\S\r\n]+[^\s#]/m.exec(source.slice(0, items[0]?.index));
  if (stray)
    throw new InputError('Start each item at the left margin.', stray.index, stray.index + stray[0].length);
  if (items.length > MOST_SHELVED)
    throw new InputError(
      `A shelf may hold ${MOST_SHELVED} programs.`,
      items[MOST_SHELVED].index,
      source.length,
    );
  const termOfItem = ({ 0: item, index }: RegExpExecArray) => {
    const [head = '', name] = ITEM_NAME.exec(item) ?? [];
    if (NAME_OR_CONDITION.test(item))
      throw new InputError(
        'Is this a name and a number, or a condition? Write == in a condition.',
        index,
        index + item.trimEnd().length,
      );
    const body = item.slice(head.length);
    const python = PYTHON.test(body);
    const term = within(index + head.length, () =>
      python ? dedented(body, parseItem) : parseItem(body.replace(/#.*/g, (c) => ' '.repeat(c.length))),
    );
    return name ? named(term, shortened(name, 40)) : term;
  };
  return withAllowance(() => items.map(termOfItem));
}

export const parseShelf = (source: string, reading: 'set' | 'function'): Term[] =>
  parseShelfWith(source, (item) => parseProgram(item, reading));

function dedented(body: string, parseItem: (item: string) => Term): Term {
  const margin = /^[ \t]*(?=[^\s#])/m.exec(body)?.[0] ?? '';
  const lines = body.split('\n');
  const cut = lines.map((line) => (line.startsWith(margin) ? margin.length : 0));
  const source = lines.map((line, i) => line.slice(cut[i])).join('\n');
  try {
    return { ...parseItem(source), source: source.trim() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const restored = (offset: number) =>
      cut.slice(0, source.slice(0, offset).split('\n').length).reduce((sum, width) => sum + width, offset);
    throw new InputError(error.message, restored(error.from), restored(error.to));
  }
}
