import { InputError } from '../errors';
import { isByHand, learnerByHand } from '../learning/by-hand';
import type { Learner } from '../learning/learner';
import { writtenLearner } from '../learning/written-learner';
import type { Term } from '../machine/term';
import { grouped, slug } from '../notation';
import { glossOfList, glossOfTerm, glossOfText } from '../texts/gloss';
import { parseProgram, parseShelf, PRIMES } from '../texts/parse-program';
import type { Meaning } from '../texts/parse-program';
import { parseText } from '../texts/parse-text';
import type { TextPlan } from '../texts/parse-text';
import { Scanner } from '../texts/scanner';

/** A ready-made value. One with `source` is chosen by its name, and can be opened for editing. */
export interface Option {
  name: string;
  about?: string;
  source?: string;
}

/** What the set-up form needs. Every value is a string, as typed. */
export interface Field {
  label: string;
  /** Rich text. */
  help: string;
  /** `file` is `code` that can also be opened from a file, and is not Python. */
  editor: 'line' | 'choice' | 'code' | 'file';
  options?: readonly Option[];
  /** What the run takes it for. A text can be continued by typing, a target generates it, and a person can stand in for the first learner. */
  role?: 'text' | 'target' | 'learner';
  /** The form shows it only while the choice `key` has one of these values. */
  when?: { key: string; is: readonly string[] };
  /** It holds replies to questions that these fields decide, so the form empties it when one of them changes. */
  repliesTo?: readonly string[];
}

export interface Parameter<T = unknown> extends Field {
  /** Throws `InputError`. `reading` is the entry's. */
  parse(source: string, reading?: 'set' | 'function'): T;
  /** How the value was read, in plain text, for the set-up to show. It must be quick. */
  gloss?(value: T): string;
  /** The stages that this value fills, if it is finite. */
  length?(value: T): number | undefined;
}

export const picked = (options: readonly Option[], source: string) =>
  /^[\p{L}\p{N}\s_'’.,/-]+$/u.test(source)
    ? options.find(({ name }) => slug(name) === slug(source))
    : undefined;

export function unknownOption(options: readonly Option[], source: string, otherwise = ''): never {
  throw new InputError(
    `Choose one of: ${options.map(({ name }) => name).join('; ')}${otherwise}.`,
    0,
    source.length,
  );
}

/** `options` maps each name to a sentence about it. */
export function choice<Name extends string>(
  label: string,
  help: string,
  options: Record<Name, string>,
): Parameter<Name> {
  const list = Object.entries<string>(options).map(([name, about]) => ({ name, about }));
  const parse = (source: string) =>
    (list.find(({ name }) => slug(name) === slug(source)) ?? unknownOption(list, source)).name as Name;
  return { label, help, editor: 'choice', options: list, parse };
}

export function count(label: string, help: string, least: number, most: number): Parameter<number> {
  return {
    label,
    help: `${help} From ${least} to ${grouped(most)}.`,
    editor: 'line',
    parse(source) {
      const scanner = new Scanner(
        source.replace(
          /^(\s*\d{1,3})((?:[,_ ]\d{3})+)\s*$/,
          (_, head: string, rest: string) => head + rest.replace(/\D/g, ''),
        ),
      );
      const n = scanner.number(most) ?? scanner.expected('a number');
      if (n < least) scanner.reject(`This number must be at least ${least}.`);
      return scanner.done ? n : scanner.expected('just one number');
    },
  };
}

const NOTATIONS = {
  set: 'A set such as `{1, 4}`, `N - {2, 5}`, `evens`, `3N + 1`, `{n : n > 2, n is odd}` or `{n * n : n in N}`, or a program whose `main(x)` returns a number on the members.',
  function:
    'A formula such as `x * x`, values with a tail such as `3, 1, (0)*`, or a program with `main(x)`.',
  real: 'Bits with a tail such as `1(01)*`, a formula such as `n % 2`, or a program with `main(x)`.',
};

/** One program, in any notation. */
export function program(
  label: string,
  reading: Meaning,
  help = '',
  options: readonly Option[] = [],
): Parameter<Term> {
  const parse = (source: string) => {
    const option = picked(options, source);
    const term = parseProgram(option?.source ?? source, reading);
    return option?.source && term.name(String) === 'program' ? { ...term, name: () => option.name } : term;
  };
  return {
    label,
    help: `${help} ${NOTATIONS[reading]}`.trim(),
    editor: 'code',
    options,
    parse,
    gloss: (term) => glossOfTerm(term, reading === 'set' ? 'set' : 'function'),
  };
}

const TARGETS = {
  set: [
    { name: 'N' },
    { name: '{1, 3, 4}' },
    { name: 'evens' },
    { name: 'N - {2, 5}' },
    { name: 'primes', source: PRIMES },
  ],
  function: [{ name: '3, 1, 4, (0)*' }, { name: '(0, 1)*' }, { name: 'x * x' }],
};

export const asTarget = <T>(parameter: Parameter<T>): Parameter<T> => ({ ...parameter, role: 'target' });

/** The target of a generated text. */
export const target = (reading: 'set' | 'function', help = ''): Parameter<Term> =>
  asTarget(program('Target', reading, `${help} It is used when the text is generated.`, TARGETS[reading]));

export const RECIPES = [
  'ascending',
  'shuffled 7',
  'twice',
  'ascending, repeats 30%',
  'shuffled 3, pauses 25%',
  'ascending, delay 1 until 30',
];

export function text(reading: Meaning): Parameter<TextPlan> {
  const isSet = reading === 'set';
  return {
    label: 'Text',
    role: 'text',
    help: isSet
      ? 'Type the data, with `#` for a pause and perhaps a repeating tail, as in `0, 1, (2, #)*`; or say how to generate them from the target.'
      : 'Type the values in order, perhaps with a repeating tail, as in `3, 1, (0)*`; or `canonical` for those of the target.',
    editor: 'line',
    options: (isSet ? RECIPES : ['canonical']).map((name) => ({ name })),
    parse(source) {
      const plan = parseText(source, isSet ? 'members' : reading === 'real' ? 'bits' : 'values');
      if (!isSet && plan.kind === 'generated' && !/^\s*(canonical|ascending|in order)\s*$/i.test(source))
        throw new InputError(
          "A function's values come in order. Type them, or say “canonical”.",
          0,
          source.length,
        );
      return plan;
    },
    gloss: glossOfText,
    length: (plan) => (plan.kind === 'typed' && plan.cycle.length === 0 ? plan.opening.length : undefined),
  };
}

/** The first programs of the numbering. */
export function shelf(reading: 'set' | 'function', help = ''): Parameter<Term[]> {
  const layout =
    'One program to a line, as `name = …`, or `name:` above an indented program. They get the indices 0, 1, 2, ….';
  return {
    label: 'Shelf',
    help: `${help} ${layout}`.trim(),
    editor: 'code',
    parse: (source) => parseShelf(source, reading),
    gloss: (terms) => glossOfList(terms, (term, e) => `${e}: ${glossOfTerm(term, reading)}`),
  };
}

/** A program of some kind, such as "a learner", picked from `library` by name or written out. */
export const writtenParameter = <T>(
  label: string,
  help: string,
  library: readonly Required<Option>[],
  kind: string,
  read: (source: string) => T,
): Parameter<T> => ({
  label,
  help,
  editor: 'code',
  options: library,
  parse(source) {
    const option = picked(library, source);
    if (!option && !/\bdef\b|[(:=]/.test(source)) unknownOption(library, source, `; or write ${kind}`);
    return read(option?.source ?? source);
  },
});

/** A learner, picked from `library` by name or written out. Messages call it `name`. */
export function learnerParameter(
  label: string,
  name: string,
  help: string,
  library: readonly Required<Option>[],
): Parameter<Learner> {
  const written = writtenParameter(
    label,
    `${help} Define \`learner(data)\`, or \`start()\` and \`step(state, datum)\`.`,
    library,
    'a learner',
    (source) => writtenLearner(source, name),
  );
  return {
    ...written,
    role: 'learner',
    parse: (source, reading = 'function') =>
      isByHand(source) ? learnerByHand(source, reading) : written.parse(source),
  };
}
