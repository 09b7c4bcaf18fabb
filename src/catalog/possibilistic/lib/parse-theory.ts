import { InputError, INVISIBLE, oddCharacter, readPlain } from '../../../kit/parsing';
import { shortened } from '../../../kit/words';
import { NUMERAL, ONE, parseDegree, type Degree } from './degrees';

const MOST_ATOMS = 100;
export const MOST_CLAUSES = 300;

/** A Horn clause as typed. Without a head it concludes ⊥. */
export interface WrittenClause {
  body: string[];
  head?: string;
  degree?: Degree;
}

const TOKENS = {
  // Quotation marks come from spreadsheets, around a cell with a comma in it.
  blank: /[\s\u200b"“”]+|(?:#|\/\/|%).*/,
  iff: /<[-=]+>|[↔⇔⟷⟺]/,
  from: /:-(?![\d.])|<[-=]+|[←⇐⟵]/,
  arrow: /-+>|=+>|[→⇒⟶⟹⊃]/,
  number: NUMERAL,
  and: /&&?|[∧^]|\/\\/,
  or: /\|\|?|∨|\\\//,
  // A minus that stands apart may be the bullet of a list.
  not: /[!~¬∼]|[-−](?=[\p{L}_])/u,
  true: /⊤/,
  false: /⊥/,
  comma: /,/,
  mark: /[:;@]/,
  stop: /\./,
  brace: /(?:\p{Lu}\w{0,9}\s?=\s?)?\{|\}/u,
  open: /\(/,
  close: /\)/,
  atom: /[\p{L}_](?:[\p{L}\p{M}\p{N}_'′’]|-(?=[\p{L}\p{N}]))*/u,
  stray: /./u,
};
type Kind = keyof typeof TOKENS;
const KINDS = Object.keys(TOKENS) as Kind[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${TOKENS[kind].source})`).join('|'), 'gu');
const WORDS: Kind[] = ['and', 'or', 'not', 'true', 'false'];
const SEPARATORS: Kind[] = ['comma', 'mark', 'stop', 'brace'];

interface Token {
  kind: Kind;
  text: string;
  from: number;
}

function refuse(why: string, first: Token, last = first): never {
  throw new InputError(why, first.from, last.from + last.text.length);
}

const touch = (first: Token, second: Token) => first.from + first.text.length === second.from;

/** By how much a token deepens the brackets. */
const nesting = ({ kind }: Token) => Number(kind === 'open') - Number(kind === 'close');

function tokensOf(line: string, offset: number): Token[] {
  return [...line.matchAll(TOKEN)].flatMap((match) => {
    const [text] = match;
    const kind = WORDS.find((word) => word === text.toLowerCase()) ?? KINDS[match.indexOf(text, 1) - 1];
    const token = { kind, text, from: offset + match.index };
    if (kind === 'iff') refuse('An equivalence is two clauses. Write each on a line of its own.', token);
    if (kind === 'stray' && (INVISIBLE.test(text) || /[‘’‐-―]/.test(text)))
      throw oddCharacter(text, token.from);
    if (kind === 'stray') refuse(`“${text}” has no meaning here. A line reads like a & b -> c : 0.7.`, token);
    return kind === 'blank' ? [] : [token];
  });
}

/** Without separators at either end, or brackets around the whole. */
function trimmed(tokens: Token[]): Token[] {
  const matters = ({ kind }: Token) => !SEPARATORS.includes(kind);
  return unwrapped(tokens.slice(tokens.findIndex(matters), tokens.findLastIndex(matters) + 1));
}

function unwrapped(tokens: Token[]): Token[] {
  let depth = 0;
  const closed = tokens.findIndex((token) => {
    depth += nesting(token);
    return depth === 0;
  });
  return tokens[0]?.kind === 'open' && closed === tokens.length - 1 ? tokens.slice(1, -1) : tokens;
}

/** Literals with one kind of connective between them. A comma is "and" only in a body. */
function readSide(side: Token[], isBody: boolean) {
  const tokens = unwrapped(side);
  const literals: (Token & { negated: boolean })[] = [];
  let joint: Token | undefined;
  for (let i = 0; i < tokens.length; i += 2) {
    const negated = tokens[i].kind === 'not';
    if (negated) i++;
    const [token, next] = [tokens[i] ?? tokens[i - 1], tokens[i + 1]];
    if (!['atom', 'true', 'false'].includes(token.kind))
      refuse(`Expected an atom, such as “rain”, in place of “${shortened(token.text, 20)}”.`, token);
    literals.push({ ...token, text: token.text.normalize(), negated });
    if (!next) break;
    if (next.kind === 'comma' && !isBody)
      refuse(
        'A comma joins atoms only before an arrow. Write & for “and”, and put any heading after a #.',
        next,
      );
    const kind = next.kind === 'comma' ? 'and' : next.kind;
    if (kind === 'open' && touch(token, next))
      refuse('An atom has no arguments here. Write bird_tweety for bird(tweety).', token, next);
    if (kind !== 'and' && kind !== 'or')
      refuse(
        `Expected &, -> or a degree before “${shortened(next.text, 20)}”. A comment starts with #.`,
        next,
      );
    if (joint && joint.kind !== kind) refuse('This mixes “and” with “or”. Write one clause to a line.', next);
    if (i + 2 === tokens.length) refuse(`An atom is missing after “${next.text}”.`, next);
    joint = { ...next, kind };
  }
  return { literals, or: joint?.kind === 'or' ? joint : undefined };
}

/** One clause; or several, if the head is a conjunction. */
function readFormula(tokens: Token[]): WrittenClause[] {
  const [arrow, second] = tokens.filter(({ kind }) => kind === 'arrow' || kind === 'from');
  if (second) refuse('This is a second arrow. Write one clause to a line.', second);
  const place = tokens.indexOf(arrow);
  const sides = [tokens.slice(0, Math.max(0, place)), tokens.slice(place + 1)];
  const [body, heads] = arrow?.kind === 'from' ? sides.toReversed() : sides;
  const [left, right] = [readSide(body, true), readSide(heads, false)];
  // Prolog writes a constraint with nothing before the :-.
  if (arrow?.kind === 'from' && heads.length === 0 && body.length > 0)
    right.literals.push({ ...arrow, kind: 'false', negated: false });
  if (left.or) refuse('A body with “or” is not a Horn clause. Write one line for each alternative.', left.or);
  if (right.literals.length === 0) refuse('The head is missing. For a constraint, write -> false.', arrow);
  return (right.or ? [right.literals] : right.literals.map((literal) => [literal])).map((conclusions) => {
    const disjuncts = [...left.literals.map((each) => ({ ...each, negated: !each.negated })), ...conclusions];
    const trivial = disjuncts.find(({ kind, negated }) => kind === (negated ? 'false' : 'true'));
    if (trivial) refuse(`With “${trivial.text}” here the clause says nothing. Leave the line out.`, trivial);
    const atoms = disjuncts.filter(({ kind }) => kind === 'atom');
    const [head, ...others] = atoms.filter(({ negated }) => !negated);
    const rival = others.find(({ text }) => text !== head.text);
    if (rival)
      refuse(
        `This is not a Horn clause: it leaves a choice between “${head.text}” and “${rival.text}”.`,
        head,
        rival,
      );
    return { body: atoms.filter(({ negated }) => negated).map(({ text }) => text), head: head?.text };
  });
}

function readLine(line: Token[]): WrittenClause[] {
  const tokens = trimmed(line);
  if (tokens.length === 0) return [];
  const [number, second] = tokens.filter(({ kind }) => kind === 'number');
  if (second) refuse('This is a second number. A line has one clause and one degree.', second);
  if (!number) return readFormula(tokens);
  const [before, after] = [-1, 1].map((side) => tokens[tokens.indexOf(number) + side]);
  if (after?.kind === 'atom' && touch(number, after)) refuse('An atom starts with a letter.', number, after);
  if (before?.kind === 'atom' && touch(before, number))
    refuse('Put a colon between the clause and its degree.', before, number);
  if (number !== tokens[0] && number !== tokens.at(-1))
    refuse('Put the degree at the end of the line, and write one clause to a line.', number);
  const degree = parseDegree(number.text, number.from);
  const formula = trimmed(tokens.filter((token) => token !== number));
  if (formula.length === 0) refuse('This degree has no clause. Write both on one line.', number);
  return readFormula(formula).map((clause) => ({ ...clause, degree }));
}

/** Clauses may share a line as Prolog's do, each with its full stop, or as pairs in brackets. */
function statementsOf(tokens: Token[]): Token[][] {
  const statements: Token[][] = [[]];
  const isSet = tokens.some(({ kind }) => kind === 'brace');
  let depth = 0;
  for (const [i, token] of tokens.entries()) {
    const [before, after] = [tokens[i - 1], tokens[i + 1]];
    statements.at(-1)!.push(token);
    depth += nesting(token);
    if (depth !== 0 || !before || !after) continue;
    const hasClause = before.kind !== 'number' || statements.at(-1)!.length > 2;
    const parts = token.kind === 'comma' || token.text === ';';
    if (parts && before.kind === 'close' && after.kind === 'open') statements.push([]);
    else if (
      token.kind === 'stop' &&
      hasClause &&
      !['number', 'mark', 'comma'].includes(after.kind) &&
      !touch(token, after)
    )
      statements.push([]);
    else if (isSet && token.kind === 'comma' && after.kind !== 'number' && after.kind !== 'brace')
      refuse(
        'Does this comma part two clauses, or mean “and”? Put each clause in brackets, or write &.',
        token,
      );
  }
  return statements;
}

function* statementsIn(source: string): Generator<Token[]> {
  for (const { 0: line, index } of source.matchAll(/.+/g)) yield* statementsOf(tokensOf(line, index));
}

/** Parts of other formats, which would otherwise pass for facts or be refused for a wrong reason. */
const FOREIGN: [RegExp, string][] = [
  [
    /^[ \t]*(?:p[ \t]+w?cnf\b.*|(?:-?[1-9]\d*[ \t]+)+0[ \t]*$)/m,
    'This looks like DIMACS, which is not read. Name the atoms, and write a & b -> c for -1 -2 3 0.',
  ],
  [
    /^[ \t]*(?:TELL|ASK|Tell|Ask)[ \t]*$/m,
    'TELL and ASK are not read. Keep just the clauses, one to a line, and leave the question out.',
  ],
  [
    /^[ \t]*\p{L}+[ \t]*:[ \t]*$/mu,
    'Is this a heading, or a fact? Put # before a heading, or a degree after the colon.',
  ],
];

export const atomsIn = ({ body, head }: WrittenClause): string[] =>
  head === undefined ? body : [...body, head];

/** One clause to a line. Either all have degrees or none has: a stray word must not pass for a certain fact. */
export const parseTheory = (source: string): WrittenClause[] => readPlain(source, readTheory);

function readTheory(source: string): WrittenClause[] {
  for (const [form, why] of FOREIGN) {
    const found = form.exec(source);
    if (found) throw new InputError(why, found.index, found.index + found[0].length);
  }
  const clauses: WrittenClause[] = [];
  const atoms = new Set<string>();
  let bare: Token[] | undefined;
  for (const tokens of statementsIn(source)) {
    for (const clause of readLine(tokens)) {
      if (clause.degree === undefined) bare ??= tokens;
      for (const atom of atomsIn(clause)) atoms.add(atom);
      clauses.push(clause);
      if (atoms.size > MOST_ATOMS || clauses.length > MOST_CLAUSES)
        refuse(
          `A theory may have ${MOST_ATOMS} atoms and ${MOST_CLAUSES} clauses.`,
          tokens[0],
          tokens.at(-1),
        );
    }
  }
  if (bare && clauses.some(({ degree }) => degree !== undefined))
    refuse(
      'This line has no degree, and others have. Add “: 1” if it is certain, or # if it is a comment.',
      bare[0],
      bare.at(-1),
    );
  return clauses;
}

export const degreeOf = (clause: WrittenClause): Degree => clause.degree ?? ONE;

/** A single clause, with or without a degree. */
export function parseClause(source: string): WrittenClause {
  const clauses = parseTheory(source);
  if (clauses.length !== 1)
    throw new InputError('Write one clause with one head, such as a & b -> c.', 0, source.length);
  return clauses[0];
}
