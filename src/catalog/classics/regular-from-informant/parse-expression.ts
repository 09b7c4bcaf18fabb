// Regular expressions as textbooks and programmers write them.
import { upTo } from '../../../kit/mathematics';
import { InputError, Scanner } from '../../../kit/parsing';
import { grouped } from '../../../kit/words';
import { takePower } from '../lib/words/powers';
import { EMPTY_WORD, NOTHING, type Expression } from './expressions';

const OR = /[|∪∨]|\\(?:cup|mid)(?![a-z])|U\b|or\b/y;
const JOIN = /[·∘]|\\(?:cdot|circ)(?![a-z])/y;
const EPSILON = /[εϵλΛ]|\\?(?:(?:var)?eps(?:ilon)?|lambda)(?![a-z])|e(?![a-z])|\(\s*\)/y;
const EMPTY_SET = /[∅Ø]|\\(?:emptyset|varnothing)|\{\s*\}/y;
const ANY = /[.Σ]|\\Sigma|\[(?:01|10|0-1)\]/y;
/** What can begin a part, if it follows a sign. */
const BEGINS = String.raw`\s*[\p{L}\d([{.∅\\]`;
const BETWEEN = new RegExp(String.raw`(?<!\^\{?)\+(?=${BEGINS})`, 'gu');
const TRAILING = new RegExp(String.raw`(?<!\^\{?)\+(?!${BEGINS})`, 'u');
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** With all powers written out. */
const MOST_SYMBOLS = 1000;
const DEEPEST = 100;

const letter = (name: string): Expression => ({ is: 'letter', letter: name });

const sizeOf = (expression: Expression): number =>
  'parts' in expression
    ? expression.parts.reduce((sum, part) => sum + sizeOf(part), Number(expression.parts.length < 2))
    : 1 + ('part' in expression ? sizeOf(expression.part) : 0);

/** A + between two parts means “or”, and a + after a part “one or more”. Beside a sign of the second habit, the first may be either. */
function refuseDoubtfulSigns(source: string): void {
  const doubtful = [...source.matchAll(BETWEEN)].find(({ index }) => !/\s/.test(source[index - 1] ?? ' '));
  if (doubtful && (TRAILING.test(source) || /[|∪]|\\cup/.test(source)))
    throw new InputError(
      'Does this + mean “or”, or “one or more”? Write | for the first, and ^+ for the second.',
      doubtful.index,
      doubtful.index + 1,
    );
  const dots = [...source.matchAll(/\./g)];
  if (
    dots.length > 0 &&
    dots.every(({ index }) => /^[01)*]\.[01(]/.test(source.slice(Math.max(0, index - 1))))
  )
    throw new InputError(
      'Does this dot join two parts, or stand for any letter? Leave it out for the first, and write Σ for the second.',
      dots[0].index,
      dots[0].index + 1,
    );
}

export function parseExpression(typed: string): Expression {
  // Blanks keep the places of messages right.
  const source = typed.replace(/^\s*(?:[LrR]\s*=|\^)|[$"“”]|\\(?:left|right|[,; ])|\\(?=[{}])/g, (sign) =>
    ' '.repeat(sign.length),
  );
  refuseDoubtfulSigns(source);
  const scanner = new Scanner(source);
  const plusBetween = new RegExp(BETWEEN.source, 'uy');

  function alternatives(depth: number, inSet = false): Expression {
    if (depth > DEEPEST) scanner.reject(`Brackets may be ${DEEPEST} deep.`);
    const parts = [sequence(depth)];
    while (scanner.take(OR) ?? scanner.take(plusBetween) ?? (inSet && scanner.take(/,/y)))
      parts.push(sequence(depth));
    return parts.length === 1 ? parts[0] : { is: 'or', parts };
  }

  function sequence(depth: number): Expression {
    const parts = [repeated(atom(depth))];
    while (scanner.take(JOIN) || !(scanner.done || scanner.sees(OR) || scanner.sees(/[+,)\]}]/y)))
      parts.push(repeated(atom(depth)));
    return parts.length === 1 ? parts[0] : { is: 'then', parts };
  }

  function atom(depth: number): Expression {
    if (scanner.take(/[01]/y)) return letter(source[scanner.start]);
    if (scanner.take(EPSILON)) return EMPTY_WORD;
    if (scanner.take(EMPTY_SET)) return NOTHING;
    if (scanner.take(ANY)) return { is: 'or', parts: [letter('0'), letter('1')] };
    if (scanner.take(/[ab](?![c-z])/y))
      scanner.reject('The letters here are 0 and 1. Write 0 for a, and 1 for b.');
    const [bracket] = scanner.take(/[([{]/y) ?? scanner.expected('0, 1, ε or a bracket');
    const inner = alternatives(depth + 1, bracket === '{');
    return scanner.take(new RegExp(`\\${CLOSERS[bracket]}`, 'y'))
      ? inner
      : scanner.expected(CLOSERS[bracket]);
  }

  /** After a part, {0,1} is a set of words, and {2,4} a count. */
  function count(): [least: number, most: number] | undefined {
    const power = takePower(scanner);
    if (power !== undefined) return [power, power];
    const isAfterSet = source[scanner.position - 1] === '}';
    const braces = scanner.peek(/\{\s*(\d+)\s*(,\s*(\d*)\s*)?\}/y);
    if (!braces || /^\{\s*0\s*,\s*1\s*\}$/.test(braces[0])) return undefined;
    const mayBeSet = !/[2-9]|,\s*\}/.test(braces[0]);
    if (mayBeSet && isAfterSet) return undefined;
    scanner.take(/[^}]*\}/y);
    if (mayBeSet)
      scanner.reject(
        'Is this a set of words, or a count? Write round brackets and | for a set, and ^{10} for a count.',
      );
    return [Number(braces[1]), braces[2] ? Number(braces[3] || Infinity) : Number(braces[1])];
  }

  function repeated(part: Expression): Expression {
    for (;;) {
      if (scanner.take(/\^?\s*[*∗]|\^\s*\{\s*\*\s*\}|\^\s*\\ast/y)) part = { is: '*', part };
      else if (scanner.take(/\?/y)) part = { is: '?', part };
      else if (!scanner.sees(plusBetween) && scanner.take(/[+⁺]|\^\s*(?:\+|\{\s*\+\s*\})/y))
        part = { is: '⁺', part };
      else {
        const [least, most] = count() ?? [];
        if (least === undefined || most === undefined) return part;
        if (most < least) scanner.reject('The smaller count comes first.');
        const copies = most === Infinity ? least + 1 : most;
        if (copies * sizeOf(part) > MOST_SYMBOLS) tooLong();
        const optional: Expression = { is: most === Infinity ? '*' : '?', part };
        part = { is: 'then', parts: upTo(copies).map((i) => (i < least ? part : optional)) };
      }
      if (sizeOf(part) > MOST_SYMBOLS) tooLong();
    }
  }

  const tooLong = () =>
    scanner.reject(`An expression may have ${grouped(MOST_SYMBOLS)} symbols, with its powers written out.`);

  const whole = alternatives(0);
  if (scanner.take(/[)\]}]/y)) scanner.reject('This bracket closes nothing.');
  if (scanner.take(/,/y)) scanner.reject('Write | for “or”, or put a set of words in braces, as in {0, 11}.');
  if (!scanner.done) scanner.expected('0, 1, ε or a bracket');
  return sizeOf(whole) > MOST_SYMBOLS ? tooLong() : whole;
}
