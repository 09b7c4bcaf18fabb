// Formulas as they are written on a blackboard, respelled as Python expressions.
import { within } from '../errors';
import { BUILTINS } from '../language/builtins';
import { parse } from '../language/reading/parse';
import { scopeOf } from '../language/compiling/scope';
import { childrenOf } from '../language/reading/syntax';
import type { Expression, Statement } from '../language/reading/syntax';
import { programTerm } from '../machine/programs';
import type { Term } from '../machine/term';
import { upTo } from '../numbers';
import type { PeriodicSet } from './periodic-set';
import type { Rewritten } from './rewritten';
import { Scanner } from './scanner';
import { combination } from './set-operations';
import { refuseThousands } from './thousands';

export const NAME = /[\p{L}_][\p{L}\d_]*/u.source;

const LONGEST = 100_000;
const SIGNS: Record<string, string> = {
  '≤': '<=',
  '⩽': '<=',
  '≥': '>=',
  '⩾': '>=',
  '≠': '!=',
  '∈': ' in ',
  '∉': ' not in ',
  '∧': ' and ',
  '&&': ' and ',
  '∨': ' or ',
  '||': ' or ',
  '¬': ' not ',
  '−': '-',
  '–': '-',
  '·': '*',
  '⋅': '*',
  '×': '*',
};
/** Where a condition can begin. */
const START = /(?<=(?:^|[,(]|\b(?:and|or|not|if)\s)\s{0,9})/.source;
const SET = /(?:\d*[Nℕω](?:\s*\+\s*\d+)?|evens|odds|naturals)(?![\p{L}\d_])|\{[\d\s,.…]*\}/u.source;
const MEMBERSHIP = new RegExp(
  `${START}(${NAME})\\s+(not\\s+)?in\\s+((?:${SET})(?:\\s*[-∖\\\\∪∩]\\s*(?:${SET}))*)`,
  'gu',
);
const SUM = /[\p{L}\d_]+(?:\s*[-+*]+\s*[\p{L}\d_]+){0,20}/u.source;
const CONGRUENCE = new RegExp(
  `${START}(${SUM})\\s*(?:≡\\s*(${SUM})|==?\\s*(\\d+))\\s*(?:\\(\\s*mod\\s+(\\d+)\\s*\\)|mod\\s+(\\d+))`,
  'gu',
);
const QUALITY = new RegExp(`${START}(${NAME})\\s+(?:is\\s+)?(not\\s+)?(even|odd|prime)\\b`, 'gu');
/** A number before a letter or a bracket, as in 2n and 3(n + 1). */
const FACTOR = /(?<![\p{L}\d_.])\d+ ?(?=\p{L}(?![\p{L}\d_])|\()/u.source;

const QUALITIES: Record<string, (x: string) => string> = {
  even: (x) => `${x} % 2 == 0`,
  odd: (x) => `${x} % 2 == 1`,
  prime: (x) => `(${x} > 1 and all(${x} % _d != 0 for _d in range(2, ${x})))`,
};

function membership(x: string, { pattern, exceptions }: PeriodicSet): string {
  const residues = upTo(pattern.length).filter((r) => pattern[r]);
  if (pattern.length === 1) return `${x} ${pattern[0] ? 'not in' : 'in'} [${exceptions}]`;
  return `((${x} % ${pattern.length} in [${residues}]) != (${x} in [${exceptions}]))`;
}

const STRINGS = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;

function asPython(formula: Rewritten): Rewritten {
  const python = respelled(formula);
  if (String(python.text.match(STRINGS)) !== String(formula.text.match(STRINGS)))
    formula.refuse('A string here would be read as mathematics. Write a program with def main(x).');
  return python;
}

/** What is Python already stays as it is. */
function respelled(formula: Rewritten): Rewritten {
  if (formula.text.length > LONGEST) formula.refuse('A formula may have 100,000 characters.', LONGEST);
  const signed = formula
    .forbid(/\^/, 'Write ** for a power. In Python ^ is exclusive or, which only a program with def may use.')
    .replace(/[^\S\r\n\t ]/g, ' ')
    .replace(/&&|\|\||[^ -~]/g, ([sign]) => SIGNS[sign] ?? sign)
    .replace(/[⁰¹²³⁴-⁹ⁿ]+/g, ([power]) => `**${power.normalize('NFKD')}`)
    .replace(MEMBERSHIP, ({ 0: all, 1: x, 2: not, 3: set, index }) => {
      if (!/[^\d\s,{}-]/.test(set)) return all;
      const members = within(index + all.length - set.length, () => combination(new Scanner(set)));
      return membership(x, not ? members.complement() : members);
    })
    .replace(QUALITY, ([, x, not, quality]) => `${not ?? ''}${QUALITIES[quality](x)}`)
    .replace(CONGRUENCE, ([, a, b, number, m, n]) => `(${a} - (${b ?? number})) % ${m ?? n} == 0`)
    .forbid(
      /[-+][\p{L}\d_ *]{1,40}\bmod\b/u,
      'Is mod meant for the whole sum, or for its last term? Put brackets, as in (n + 1) mod 3.',
    )
    .replace(/\bmod\b/g, '%')
    .forbid(
      new RegExp(`(?:[/%]|\\*\\*) ?${FACTOR}.`, 'u'),
      'It is not clear how far this product reaches. Put brackets around it, or write * in it.',
    )
    .replace(new RegExp(FACTOR, 'gu'), ([factor]) => `${factor.trim()} * `);
  // With a lambda about, f(x) may be a call and a = 1 a default.
  if (/\blambda\b/.test(signed.text)) return signed.trim();
  return signed
    .replace(/(?<=\)|(?<![\p{L}\d_.])\p{Ll}) ?(?=\()/gu, ({ 0: gap, index, input }) =>
      /[fgh]/.test(input[index - 1]) ? gap : ' * ',
    )
    .replace(/(?<![<>=!:]|\b(?:key|reverse|default) ?)=(?![=<>])/g, '==')
    .trim();
}

/** Splits at the signs that stand outside all brackets. */
export function splitOutside(formula: Rewritten, signs: string): Rewritten[] {
  const parts = [];
  let [depth, from] = [0, 0];
  for (const { 0: sign, index } of formula.text.matchAll(/[()[\]{},:|]/g)) {
    depth += Number('([{'.includes(sign)) - Number(')]}'.includes(sign));
    if (depth > 0 || !signs.includes(sign)) continue;
    parts.push(formula.slice(from, index));
    from = index + 1;
  }
  return [...parts, formula.slice(from)];
}

type Node = Expression | Statement;

const nodesOf = (node: Node): Node[] => [
  node,
  ...[...childrenOf(node), ...(node.kind === 'function' ? node.body : [])].flatMap(nodesOf),
];

/** Places in the tree are one more than those in the text. */
export function treeOf(python: Rewritten): Expression {
  const [statement, more] = python.read((text) => within(-1, () => parse(`(${text})`)));
  return statement?.kind === 'evaluate' && !more ? statement.value : python.refuse('Write one formula.');
}

/** Python gives & and | a meaning in places where a reader means "and", "or" or "divides". */
function refuseBitwise(python: Rewritten, tree: Expression, isCondition: boolean): void {
  const isBitwise = (node: Node) => node.kind === 'binary' && '&|'.includes(node.operator);
  const isTest = (node: Node): boolean =>
    node.kind === 'comparison' || (isBitwise(node) && childrenOf(node).every(isTest));
  const bracketed = ({ from, to }: Node) => python.text[from - 2] === '(' && python.text[to - 1] === ')';
  const doubts = nodesOf(tree).flatMap((node) => {
    if (node.kind === 'comparison')
      return node.operands.slice(1, -1).filter((middle) => isBitwise(middle) && !bracketed(middle));
    if (isBitwise(node)) return isCondition && childrenOf(node).filter(isTest).length === 1 ? [node] : [];
    if (!isCondition || node.kind !== 'logical') return [];
    return childrenOf(node).filter(
      (side) => side.kind === 'binary' && side.operator === '|' && !isTest(side),
    );
  });
  if (doubts.length > 0)
    python.refuse(
      'Here & and | would work on the bits of numbers. Write “and” or “or” between conditions, and x % 3 == 0 for “3 divides x”.',
      doubts[0].from - 1,
      doubts[0].to - 1,
    );
}

/** A formula for a number. */
export function readValue(formula: Rewritten): Rewritten {
  const python = asPython(formula);
  const tree = treeOf(python);
  if (tree.kind === 'display')
    python.refuse(
      "A formula must give one number. End a function's values in a repeating tail, as in 3, 1, (0)*.",
    );
  refuseBitwise(python, tree, false);
  return python;
}

/** A condition. A comma outside brackets is "and". */
export function readCondition(formula: Rewritten): Rewritten {
  const python = asPython(formula);
  const parts = splitOutside(python, ',');
  for (const part of parts) {
    if (!/[<>=]|\b(in|not|any|all|True|False)\b/.test(part.text)) {
      python.read(refuseThousands);
      part.refuse(
        'A condition must be true or false, as in x % 3 == 0. For a set of values, write {x * x : x in N}.',
      );
    }
    const tree = treeOf(part);
    if (tree.kind === 'display')
      part.refuse('This is a list, and no condition. Write “and” between conditions.');
    refuseBitwise(part, tree, true);
  }
  if (parts.length === 1) return python;
  const commas = new Set<number>();
  parts.reduce((at, { text }) => (commas.add(at + text.length), at + text.length + 1), 0);
  return python
    .replace(/,\s*/g, ({ 0: comma, index }) => (commas.has(index) ? ') and (' : comma))
    .replace(/^|$/g, ({ index }) => (index === 0 ? '(' : ')'));
}

/** The one name in a formula that stands for nothing else. Any second one is left for the compiler to refuse. */
export function variableOf(python: Rewritten): string {
  const value = treeOf(python);
  const called = nodesOf(value).flatMap((node) =>
    node.kind === 'call' && node.callee.kind === 'name' ? [node.callee.name] : [],
  );
  const { outer } = scopeOf({ parameters: [], body: [{ ...value, kind: 'evaluate', value }] });
  const free = [...outer].filter((name) => !BUILTINS.has(name) && !called.includes(name));
  return free.length === 0 || free.includes('x') ? 'x' : free[0];
}

/** The program that gives a formula's value, or that halts just where a condition holds. */
export function programOf(python: Rewritten, x: string, reading: 'set' | 'function', name: string): Term {
  const opening = `def main(${x}):\n    ${reading === 'set' ? 'if' : 'return'} (`;
  const closing = reading === 'set' ? '):\n        return 0' : ')';
  const term = python.read((text) =>
    within(-opening.length, () => programTerm(opening + text + closing, name)),
  );
  return { ...term, reading };
}
