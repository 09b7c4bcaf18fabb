// Patterns as people write them: x0yx, X 0 Y X, x_1 0 x_2 x_1, x1 0 x2 x1, x₁0x₂x₁, x^2 0.
import type { Parameter } from '../../../kit/entry';
import { LONGEST_WORD, upTo, type Term } from '../../../kit/mathematics';
import { InputError, Scanner } from '../../../kit/parsing';
import { firstWords } from '../lib/words/languages';
import { takePower } from '../lib/words/powers';
import { patternIn, patternLanguage, patternOf, wordsOf, type Pattern } from './patterns';

const SPACING = /(?:[\s$"“”·∘,]|\\cdot\b|\\[,; ])*/y;
const NAMED = /(?:[\s$]*(?:p|π|\\pi)\s*:?=)?/y;
const OPENING = /L\s*\(/y;
const ONLY_BITS = 'The letters are 0 and 1. Number a variable as in x_2.';

/** The digits after a variable. In x_10 the 0 may be a letter. */
function indexAfter(scanner: Scanner, letter: string): string {
  const { source } = scanner;
  const [digits] = scanner.peek(/\d+/y) ?? scanner.expected('the variable’s number');
  if (!/^\d[01]+$/.test(digits) || /[\p{L}_{]9/u.test(source)) return scanner.take(/\d+/y)![0];
  if (!/\S\s+\S/.test(source)) return scanner.take(/\d/y)![0];
  scanner.take(/\d+/y);
  return scanner.reject(
    `Is ${digits} the variable’s number? Then write ${letter}_{${digits}}, and otherwise ${letter}_${digits[0]} ${digits.slice(1)}.`,
  );
}

function variable(scanner: Scanner, letter: string): string {
  const { source, position } = scanner;
  if (/[εϵλΛ]/.test(letter))
    scanner.reject('A pattern is not empty, and nor are the words that replace its variables.');
  if (/[abc]/.test(letter))
    scanner.reject(
      `Is ${letter} a letter or a variable? The letters here are 0 and 1. Call the variables x, y, z, ….`,
    );
  const other = letter.toUpperCase();
  if (other !== letter && source.replace(/L\s*\(/, '').includes(other))
    scanner.reject(`Are ${letter} and ${other} one variable? Write them alike, or give one another name.`);
  const lowered = scanner.take(/[₀-₉]+|_\{\s*\d+\s*\}/y);
  if (lowered) return letter + lowered[0].normalize('NFKC').replace(/\D/g, '');
  const isNumbered = /\p{L}[2-9]/u.test(source) && /\d/.test(source[position] ?? '');
  // Beside a variable without a number or with 0, the 2 in x2y or x0y2 is likelier meant for a letter.
  const symbols = source.replace(/^.*=|L\s*\(|\\cdot/g, '');
  if (isNumbered && /\p{L}(?![\d_₀-₉])|(\p{L})0.*(?!\1)\p{L}/u.test(symbols) && scanner.take(/[2-9]/y))
    scanner.reject(ONLY_BITS);
  if (isNumbered || scanner.take(/_/y)) return letter + indexAfter(scanner, letter);
  if (
    /^1(?:\s|$)/.test(source.slice(position)) &&
    /\S\s+\S/.test(source) &&
    !/\S/.test(source[position - 2] ?? '')
  )
    throw new InputError(
      `Is ${letter}1 one variable? Then write ${letter}_1, and otherwise ${letter} 1.`,
      position - 1,
      position + 1,
    );
  return letter + '′'.repeat(scanner.take(/['′’]+/y)?.[0].length ?? 0);
}

export function parsePattern(source: string): Pattern {
  const scanner = new Scanner(source);
  const names: string[] = [];
  scanner.take(NAMED);
  scanner.take(SPACING);
  const end = scanner.take(OPENING) ? /\)[\s$]*$/y : /$/y;
  while (scanner.take(SPACING) && !scanner.take(end)) {
    if (scanner.take(/[2-9]/y)) scanner.reject(ONLY_BITS);
    const [symbol] = scanner.take(/[01\p{Ll}\p{Lu}]/uy) ?? scanner.expected('0, 1 or a variable such as x');
    const name = /\d/.test(symbol) ? symbol : variable(scanner, symbol);
    const times = takePower(scanner) ?? 1;
    if (names.length + times > LONGEST_WORD) scanner.reject(`A pattern may have ${LONGEST_WORD} symbols.`);
    names.push(...upTo(times).map(() => name));
  }
  if (names.length === 0) throw new InputError('Give a pattern, such as x0yx.', 0, source.length);
  return patternOf(names);
}

export const patternTarget: Parameter<Term> = {
  label: 'Target',
  role: 'target',
  editor: 'line',
  help: `A pattern of the letters 0 and 1 and of variables, such as \`x0yx\` or \`x_1 0 x_2 x_1\`, with up to ${LONGEST_WORD} symbols. It is used when the text is generated. Such a text ends once it has shown all the words of up to ${LONGEST_WORD} letters.`,
  options: [
    { name: 'x0yx', about: 'It ends as it began, with a 0 after the beginning.' },
    { name: 'xx', about: 'The squares: a word, and the same again.' },
    { name: 'x101y', about: 'The words with 101 strictly inside.' },
    { name: 'xyzzyx', about: 'Three words, and then the same three in the opposite order.' },
    { name: '0110', about: 'Without variables, a pattern has one word.' },
  ],
  parse: (source) => patternLanguage(parsePattern(source)),
  gloss: (term) => `L(${term.name(String)}) = ${firstWords(wordsOf(patternIn(term)!), 5)}`,
};
